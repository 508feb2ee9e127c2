import type { Entry } from "@grimoire/content";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Writeup } from "@/api/writeups";
import { INFO } from "@/systems/registry";
import { Glyph } from "@/ui/icons";
import { cardsIn, deal } from "./deal";
import { type Part, Parts, partsOf } from "./parts";

interface Card {
  entry: Entry;
  parts: Part[];
  number: number;
  of: number;
}

/** Cards of 63 by 88 mm, nine to a sheet. The browser flows the text first, to find where each card must end. */
export function Cards({ writeups }: { writeups: readonly Writeup[] }): ReactNode {
  const galleys = useRef<HTMLDivElement>(null);
  const [dealt, setDealt] = useState<{ from: readonly Writeup[]; cards: Card[] }>();

  useEffect(() => {
    const holder = galleys.current;
    if (!holder) return;
    let wanted = true;
    // Laying the text out is what asks for its fonts.
    holder.getBoundingClientRect();
    document.fonts.ready.then(() => {
      if (!wanted) return;
      const cards = writeups.flatMap((writeup, index) => {
        const hand = deal(partsOf(writeup), cardsIn(holder.children[index] as Element));
        return hand.map((parts, at) => ({ entry: writeup.entry, parts, number: at + 1, of: hand.length }));
      });
      setDealt({ from: writeups, cards });
    });
    return () => {
      wanted = false;
    };
  }, [writeups]);

  if (dealt?.from !== writeups) {
    return (
      <div ref={galleys} aria-hidden className="print-galleys">
        {writeups.map((writeup) => (
          <div key={writeup.entry.id} className="print-face">
            <Parts of={partsOf(writeup)} />
          </div>
        ))}
      </div>
    );
  }
  return (
    <div className="print-cards">
      {dealt.cards.map(({ entry, parts, number, of }) => (
        <article key={`${entry.id} ${number}`} data-system={entry.system}>
          <div className="print-face">
            <Parts of={parts} />
          </div>
          <footer>
            <Glyph path={INFO[entry.system].emblem} className="size-3 text-accent" />
            <span className="grow truncate">{entry.name}</span>
            {(entry.basis === "stand-in" || entry.basis === "homebrew") && <span>{entry.basis}</span>}
            {of > 1 && (
              <span>
                {number} of {of}
              </span>
            )}
          </footer>
        </article>
      ))}
    </div>
  );
}
