import type { Sifted } from "@grimoire/content/browse";
import type { ReactNode } from "react";
import { plural } from "@/ui/format";
import { Notice } from "@/ui/notices";

function Typed({ children: text }: { children: string }): ReactNode {
  return (
    <code className="font-sans font-semibold wrap-anywhere">{text.length > 60 ? `${text.slice(0, 60)}…` : text}</code>
  );
}

const MOST_SHOWN = 4;

/** The pieces of the filter or the address that were left out, and why. */
export function Unread({ of }: { of: { text: string; reason: string }[] }): ReactNode {
  const distinct = [...new Map(of.map(({ text, reason }) => [text, reason]))];
  return (
    <div aria-live="polite" data-unread className="not-empty:mt-3">
      {distinct.length > 0 && (
        <Notice kind="caution">
          {distinct.slice(0, MOST_SHOWN).map(([text, reason]) => (
            <p key={text}>
              Left out <Typed>{text}</Typed>: {reason}.
            </p>
          ))}
          {distinct.length > MOST_SHOWN && <p>And {distinct.length - MOST_SHOWN} more.</p>}
        </Notice>
      )}
    </div>
  );
}

/** Leads from what the caster can cast to the rest, where each has its reasons. */
export function OutOfReach({ count, noun, onShow }: { count: number; noun: string; onShow(): void }): ReactNode {
  if (count === 0) return null;
  return (
    <button type="button" className="link mb-1 py-2 text-start text-sm" onClick={onShow}>
      See why your caster can't cast {plural(count, `other ${noun}`)}
    </button>
  );
}

export function Empty({
  drops,
  noun,
  onFilter,
}: {
  drops: Sifted["drops"];
  noun: string;
  onFilter(q: string): void;
}): ReactNode {
  return (
    <div className="stack justify-items-start gap-3 border-t border-rule py-8">
      <h2>No {noun} fits all of that</h2>
      {drops.map(({ text, filter, count }) => (
        <button key={text} type="button" className="btn text-start font-normal" onClick={() => onFilter(filter)}>
          <span>
            Drop <Typed>{text}</Typed> to see {plural(count, noun)}
          </span>
        </button>
      ))}
    </div>
  );
}
