import { type ReactNode, useState } from "react";
import { Kind } from "@/features/lists/row-parts";
import { EntryOutlook } from "@/features/reference/entry-outlook";
import { idsPath, MOST_COMPARED } from "@/features/reference/ids";
import { Missing, Opening, useWriteups } from "@/features/reference/use-writeups";
import { entryPath, toolPath } from "@/systems/paths";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notices";
import { PinButton } from "./pin-button";
import { changePins, usePins } from "./use-pins";

export default function Pinned(): ReactNode {
  const pins = usePins();
  // An entry that is unpinned here stays until the next visit, so that a stray tap can be taken back.
  const [listed, setListed] = useState(pins.ids);
  if (pins.ids.some((id) => !listed.includes(id))) setListed([...new Set([...listed, ...pins.ids])]);
  const [ticked, setTicked] = useState<readonly string[]>();
  const { data, error } = useWriteups(listed);
  if (!data) return <Opening error={error} />;

  const missing = data.missing.filter((id) => pins.ids.includes(id));
  const shown = data.writeups.map(({ entry }) => entry.id).filter((id) => pins.ids.includes(id));
  const compared = (ticked ?? shown.slice(0, MOST_COMPARED)).filter((id) => shown.includes(id));
  return (
    <div className="stack">
      {pins.unsaved && (
        <Notice kind="caution">This browser is saving nothing, so pins last only for this visit.</Notice>
      )}
      <Missing ids={missing}>
        <button
          type="button"
          className="link"
          onClick={() => changePins((ids) => ids.filter((id) => !missing.includes(id)))}
        >
          Unpin what was not found
        </button>
      </Missing>
      {data.writeups.length === 0 ? (
        <div className="grid justify-items-start gap-4">
          <p className="reading">Nothing is pinned yet. Tap the ribbon on a spell's page to keep it here.</p>
          <Link href="/spells" className="btn btn-primary">
            Browse the spells
          </Link>
        </div>
      ) : (
        <div className="flex flex-wrap gap-3 print:hidden">
          <Link href={idsPath("/compare", compared)} className="btn btn-primary">
            Compare {compared.length}
          </Link>
          <Link href="/print" className="btn">
            Print {shown.length}
          </Link>
        </div>
      )}
      <ul aria-label="Pinned entries">
        {data.writeups.map(({ entry, kind }) => {
          const { id, name } = entry;
          return (
            <li
              key={id}
              data-system={entry.system}
              className="grid grid-cols-1 gap-x-12 gap-y-2 border-t border-rule py-4 md:grid-cols-[minmax(0,1fr)_22rem]"
            >
              <div>
                <div className="flex items-center justify-between gap-2">
                  <h2 className="min-w-0">
                    <Link href={entryPath(entry)} className="text-accent hover:underline">
                      {name}
                    </Link>
                  </h2>
                  <PinButton id={id} name={name} />
                </div>
                <p className="-mt-1 text-sm text-soft">
                  <Kind row={{ ...entry, kind }} mixed />
                </p>
                <p className="reading">{entry.summary}</p>
              </div>
              <div className="md:row-span-2 md:pt-2">
                <EntryOutlook entry={entry} />
              </div>
              <div className="flex gap-2 self-start print:hidden">
                <Link href={toolPath(entry)} aria-label={`Cast ${name}`} className="chip">
                  Cast
                </Link>
                <label className="flex cursor-pointer items-center gap-2 px-3 has-disabled:text-soft">
                  <input
                    type="checkbox"
                    className="size-5 accent-accent"
                    aria-label={`Compare ${name}`}
                    checked={compared.includes(id)}
                    disabled={!shown.includes(id) || (!compared.includes(id) && compared.length === MOST_COMPARED)}
                    onChange={({ target }) =>
                      setTicked(target.checked ? [...compared, id] : compared.filter((other) => other !== id))
                    }
                  />
                  Compare
                </label>
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
