import type { Entry } from "@grimoire/content";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Writeup } from "@/api/writeups";
import { INFO } from "@/systems/registry";
import { Glyph } from "@/ui/icons";
import { cardsIn, deal } from "./deal";
import { type Part, Parts, partsOf } from "./parts";

// An entry is set in the smaller type only where that saves a card.
const TYPES = ["8pt", "7pt"] as const;

interface Card {
  entry: Entry;
  parts: Part[];
  type: (typeof TYPES)[number];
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
        const { type, hand } = TYPES.map((type, at) => ({
          type,
          hand: deal(partsOf(writeup), cardsIn(holder.children[index * TYPES.length + at] as Element)),
        })).reduce((best, other) => (other.hand.length < best.hand.length ? other : best));
        return hand.map((parts, at) => ({ entry: writeup.entry, parts, type, number: at + 1, of: hand.length }));
      });
      setDealt({ from: writeups, cards });
    });
    return () => {
      wanted = false;
    };
  }, [writeups]);

  if (dealt?.from !== writeups) {
    return (
      <div ref={galleys} aria-hidden aria-busy className="print-galleys">
        {writeups.flatMap((writeup) =>
          TYPES.map((type) => (
            <div key={`${writeup.entry.id} ${type}`} className="print-face" style={{ fontSize: type }}>
              <Parts of={partsOf(writeup)} />
            </div>
          )),
        )}
      </div>
    );
  }
  return (
    <div className="print-cards">
      {dealt.cards.map(({ entry, parts, type, number, of }) => (
        <article key={`${entry.id} ${number}`} data-system={entry.system}>
          <div className="print-face" style={{ fontSize: type }}>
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
