import type { HomebrewEntry } from "@grimoire/content/homebrew";
import { renamed } from "@grimoire/content/homebrew/pack";
import { lazy, type ReactNode, Suspense } from "react";
import { entryPath, toolPath } from "@/systems/paths";
import { INFO } from "@/systems/registry";
import { CheckField, Fold, TextField } from "@/ui/fields";
import { plural } from "@/ui/format";
import { Glyph, Icon } from "@/ui/icons";
import { Link } from "@/ui/link";
import { changePack, type HeldPack } from "./packs";
import { SomeOf } from "./some-of";

const Sharing = lazy(async () => ({ default: (await import("./sharing")).Sharing }));

export interface Undo {
  name: string;
  restore(): Promise<void>;
}

export function PackSection({ pack, onDelete }: { pack: HeldPack; onDelete(undo: Undo): void }): ReactNode {
  const { id, name, system, spells, on } = pack;
  const info = INFO[system];
  const change = (to: (held: HeldPack) => HeldPack): Promise<void> => changePack(id, (held) => held && to(held));
  const target = `system=${system}&pack=${id}`;

  async function deleteSpell(entry: HomebrewEntry): Promise<void> {
    const others = (held: HeldPack): HomebrewEntry[] => held.spells.filter((each) => each.id !== entry.id);
    await change((held) => ({ ...held, spells: others(held) }));
    onDelete({
      name: entry.name,
      restore: () => change((held) => ({ ...held, spells: others(held).toSpliced(spells.indexOf(entry), 0, entry) })),
    });
  }

  async function deleteTable(table: string): Promise<void> {
    const { [table]: results = [] } = pack.tables;
    await change((held) => ({
      ...held,
      tables: Object.fromEntries(Object.entries(held.tables).filter(([key]) => key !== table)),
    }));
    onDelete({
      name: `The ${table} table`,
      restore: () => change((held) => ({ ...held, tables: { ...held.tables, [table]: results } })),
    });
  }

  async function deletePack(): Promise<void> {
    await changePack(id, () => undefined);
    onDelete({ name, restore: () => changePack(id, (held) => held ?? pack) });
  }

  const row = "flex min-h-12 items-center gap-1 border-t border-rule";
  const remove = (label: string, act: () => void): ReactNode => (
    <button type="button" className="btn btn-quiet" aria-label={`Delete ${label}`} onClick={act}>
      <Icon name="close" className="size-4" />
    </button>
  );
  return (
    <section id={id} aria-label={name} data-system={system} className="stack gap-3 border-t border-edge pt-6">
      <header className="flex items-start justify-between gap-4">
        <div className="min-w-0">
          <p className="eyebrow flex items-center gap-1.5 text-accent">
            <Glyph path={info.emblem} className="size-4" /> {info.name} · {plural(spells.length, info.noun)}
          </p>
          <h2>{name}</h2>
        </div>
        <div className="shrink-0">
          <CheckField label="In use" value={on} onChange={(next) => change((held) => ({ ...held, on: next }))} />
        </div>
      </header>
      <SomeOf label={`Entries of ${name}`} items={spells} first={8}>
        {(entry) => (
          <li key={entry.id} className={row}>
            <div className="min-w-0 grow items-baseline gap-3 py-1.5 sm:flex">
              <Link href={entryPath(entry)} className="font-serif text-xl font-semibold hover:text-accent sm:shrink-0">
                {entry.name}
              </Link>
              <p className="truncate text-sm text-soft">{entry.summary}</p>
            </div>
            {on && (
              <Link href={toolPath(entry)} aria-label={`Cast ${entry.name}`} className="btn btn-quiet text-accent">
                Cast
              </Link>
            )}
            <Link
              href={`/homebrew/edit?system=${system}&id=${entry.id}`}
              aria-label={`Edit ${entry.name}`}
              className="btn btn-quiet"
            >
              Edit
            </Link>
            {remove(entry.name, () => deleteSpell(entry))}
          </li>
        )}
      </SomeOf>
      {Object.keys(pack.tables).map((table) => (
        <div key={table} className={row}>
          <Link
            href={`/homebrew/tables?pack=${id}&table=${table}`}
            className="grow font-serif text-xl font-semibold first-letter:uppercase hover:text-accent"
          >
            {table} Backlash table
          </Link>
          {remove(`the ${table} table`, () => deleteTable(table))}
        </div>
      ))}
      <div className="flex flex-wrap gap-2">
        <Link href={`/homebrew/edit?${target}`} className="btn">
          Add a {info.noun}
        </Link>
        <Link href={`/homebrew/import?${target}`} className="btn">
          Import more
        </Link>
      </div>
      <div className="stack">
        <Fold title="Share or export">
          <Suspense>
            <Sharing pack={pack} />
          </Suspense>
        </Fold>
        <Fold title="Rename or delete">
          <div className="grid max-w-xl items-end gap-3 sm:grid-cols-[1fr_auto]">
            <TextField
              label="Pack’s name"
              value={name}
              maxLength={120}
              required
              onChange={(typed) => change((held) => renamed(held, typed.trim()))}
            />
            <button type="button" className="btn text-danger" onClick={deletePack}>
              Delete the pack
            </button>
          </div>
          <p className="text-sm text-soft">Casters who use its {info.noun}s keep them on their sheets.</p>
        </Fold>
      </div>
    </section>
  );
}
