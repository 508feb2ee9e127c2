import type { HomebrewEntry } from "@grimoire/content/homebrew";
import type { SystemId } from "@grimoire/engine/systems";
import type { ReactNode } from "react";
import type { EntryOf } from "@/client/calls";
import { useLook } from "./system-parts";

/** The system's own stat block, and then the columns that it has no place for. */
export function HomebrewStatBlock({ entry }: { entry: HomebrewEntry }): ReactNode {
  const { StatBlock } = useLook(entry.system);
  const extra = Object.entries(entry.extra).filter(([, text]) => text);
  return (
    <>
      <StatBlock entry={entry as unknown as EntryOf<SystemId>} />
      {extra.length > 0 && (
        <dl className="reading grid grid-cols-1 gap-2">
          {extra.map(([label, text]) => (
            <div key={label}>
              <dt className="eyebrow">{label}</dt>
              <dd className="whitespace-pre-line">{text}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}
