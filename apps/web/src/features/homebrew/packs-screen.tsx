import { type ReactNode, useEffect, useState } from "react";
import { SYSTEMS } from "@/systems/registry";
import { download } from "@/ui/download";
import { Glyph } from "@/ui/icons";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notices";
import { PackSection, type Undo } from "./pack-section";
import { changePack } from "./packs";
import { useShelf } from "./use-homebrew";

function Ways(): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-x-14 gap-y-7 md:grid-cols-2">
      <section className="stack justify-items-start gap-3">
        <h2>Bring a list</h2>
        <p className="reading">
          Paste cells from a spreadsheet, or choose an Excel, CSV, YAML, JSON or Markdown file. You see every spell
          before it is saved in this browser.
        </p>
        <Link href="/homebrew/import" className="btn btn-primary">
          Import spells
        </Link>
      </section>
      <section className="stack gap-3">
        <h2>Write one</h2>
        <p className="reading">
          Start from blank or from a copy of any entry, with its stat block and odds beside you.
        </p>
        <div className="flex flex-wrap gap-2">
          {SYSTEMS.map(({ id, name, emblem }) => (
            <Link key={id} href={`/homebrew/edit?system=${id}`} data-system={id} className="btn px-3">
              <Glyph path={emblem} className="size-5 text-accent" /> {name}
            </Link>
          ))}
        </div>
        <p className="text-sm text-soft">
          For Agate you can also{" "}
          <Link href="/homebrew/tables" className="link">
            replace a Backlash table
          </Link>
          .
        </p>
      </section>
    </div>
  );
}

export function PacksScreen(): ReactNode {
  const { packs, damaged } = useShelf();
  const [undos, setUndos] = useState<Undo[]>([]);
  const undo = undos.at(-1);
  // The packs are drawn after the browser has looked for the address's anchor.
  useEffect(() => {
    document.getElementById(window.location.hash.slice(1))?.scrollIntoView();
  }, []);

  return (
    <div className="stack gap-10">
      {packs.map((pack) => (
        <PackSection key={pack.id} pack={pack} onDelete={(next) => setUndos([...undos, next])} />
      ))}
      {damaged.map((row) => (
        <Notice key={row.id} kind="caution">
          The saved pack “{row.id}” is damaged, so it is not in use.{" "}
          <button
            type="button"
            className="link"
            onClick={() => download(`${row.id}.json`, "application/json", JSON.stringify(row, null, 2))}
          >
            Export it
          </button>{" "}
          and import the file to recover its sound spells, or{" "}
          <button
            type="button"
            className="link"
            onClick={() => window.confirm("Delete the damaged pack?") && changePack(row.id, () => undefined)}
          >
            delete it
          </button>
          .
        </Notice>
      ))}
      <Ways />
      <div role="status" className="sticky bottom-3 empty:hidden">
        {undo && (
          <div className="panel flex items-center justify-between gap-3 py-2 shadow-lg">
            <span className="min-w-0">{undo.name} was deleted.</span>
            <button
              type="button"
              className="btn"
              onClick={() => undo.restore().then(() => setUndos(undos.slice(0, -1)))}
            >
              Undo
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
