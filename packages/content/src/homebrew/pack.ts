import type { SystemId } from "@grimoire/engine/systems";
import type { Entry } from "../entry.ts";

/** A spell as its author wrote it, before a pack gives it an id. */
export interface Written {
  name: string;
  summary: string;
  keywords: string[];
  /** Columns that the system has no field for, by header. */
  extra: Record<string, string>;
  [field: string]: unknown;
}

export type HomebrewEntry = Entry<Written>;

/** One system's homebrew, under a name. */
export interface Pack {
  /** Lower-case words joined by hyphens. It never changes, and every spell's id holds it. */
  id: string;
  name: string;
  system: SystemId;
  spells: HomebrewEntry[];
  /** Replacements for the system's own tables, by name. */
  tables: Record<string, object[]>;
}

// No built-in slug has two hyphens in a row, so homebrew can never take a built-in entry's id.
const SPELL_ID = /^([a-z-]{1,20})\/([a-z0-9]+(?:-[a-z0-9]+)*)--([a-z0-9]+(?:-[a-z0-9]+)*)$/;

/** The parts of a homebrew spell's id, such as `aetherfall/river-magic--undertow`. */
export function partsOfId(id: unknown): { system: string; pack: string; key: string } | undefined {
  const [, system, pack, key] = (typeof id === "string" && id.length <= 200 && SPELL_ID.exec(id)) || [];
  return system && pack && key ? { system, pack, key } : undefined;
}

export function slugOf(name: string, otherwise: string): string {
  const words = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .slice(0, 60)
    .match(/[a-z0-9]+/g);
  return words?.join("-") ?? otherwise;
}

export function newPack(system: SystemId, name: string, id = name): Pack {
  return { id: slugOf(id, "pack"), name: name.trim().slice(0, 120) || "Homebrew", system, spells: [], tables: {} };
}

/** A spell as an entry of a pack. */
export function entryIn(pack: Pack, key: string, spell: Written): HomebrewEntry {
  const slug = `${pack.id}--${key}`;
  const identity = { id: `${pack.system}/${slug}`, system: pack.system, slug };
  return {
    ...identity,
    ...spell,
    ...identity,
    basis: "homebrew",
    source: { title: pack.name },
    licence: "own",
    related: [],
  };
}

/** An entry without what its pack gave it. */
export function writtenOf(entry: Entry): Written {
  const {
    id: _id,
    system: _system,
    slug: _slug,
    basis: _basis,
    source: _source,
    licence: _licence,
    related: _related,
    doubt: _doubt,
    ...spell
  } = entry;
  return { extra: {}, ...spell };
}

export function renamed<Named extends Pack>(pack: Named, name: string): Named {
  return { ...pack, name, spells: pack.spells.map((spell) => ({ ...spell, source: { title: name } })) };
}

/** Hands out keys that no spell of a pack has, each as near as it can be to the one asked for. */
export function keyMaker({ spells }: Pack): (wanted: string) => string {
  const counts = new Map(spells.map(({ id }) => [partsOfId(id)?.key, 1]));
  return (wanted) => {
    let key = wanted;
    for (let count = counts.get(wanted) ?? 1; counts.has(key); counts.set(wanted, count)) key = `${wanted}-${++count}`;
    counts.set(key, 1);
    return key;
  };
}

/** The pack with one spell written over the entry `id`, or else added. */
export function withSpell<Held extends Pack>(
  pack: Held,
  spell: Written,
  id?: string,
): { pack: Held; entry: HomebrewEntry } {
  const old = pack.spells.find((entry) => entry.id === id);
  const entry = entryIn(pack, partsOfId(old?.id)?.key ?? keyMaker(pack)(slugOf(spell.name, "spell")), spell);
  const spells = old ? pack.spells.map((each) => (each === old ? entry : each)) : [...pack.spells, entry];
  return { pack: { ...pack, spells }, entry };
}
