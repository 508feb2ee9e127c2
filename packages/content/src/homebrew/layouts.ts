import type { SystemId } from "@grimoire/engine/systems";
import { folded } from "./cells.ts";
import { type Column, type Layout, line } from "./columns.ts";

const LAYOUTS: Record<SystemId, () => Promise<{ layout: Layout }>> = {
  aetherfall: () => import("./systems/aetherfall.ts"),
  "iron-and-aether": () => import("./systems/iron-and-aether.ts"),
  agate: () => import("./systems/agate.ts"),
  niyala: () => import("./systems/niyala.ts"),
  earthdawn: () => import("./systems/earthdawn.ts"),
};

/** What an export adds, so that importing it gives the same pack. */
const BOOKKEEPING: readonly Column[] = [
  { ...line, path: "grimoire.id", label: "Grimoire id" },
  { ...line, path: "grimoire.pack", label: "Grimoire pack" },
  // JSON, by path, for each field that its cell's wording does not say in full.
  { ...line, path: "grimoire.details", label: "Grimoire details" },
];

export interface SystemLayout extends Layout {
  system: SystemId;
  /** The spell's columns, then those of tables and of bookkeeping. */
  allColumns: readonly Column[];
  /** The column that a header names, if any. */
  columnFor(header: string): Column | undefined;
}

export async function loadLayout(system: SystemId): Promise<SystemLayout> {
  const { layout } = await LAYOUTS[system]();
  const allColumns = [...layout.columns, ...(layout.tables?.columns ?? []), ...BOOKKEEPING];
  const naming: ((column: Column) => readonly string[])[] = [
    ({ aliases = [] }) => aliases,
    ({ path }) => [path.replace(`${layout.repeats}.`, "")],
    ({ path }) => [path],
    ({ label }) => [label],
  ];
  // Later names win, so an alias never takes another column's own label.
  const named = new Map(
    naming.flatMap((names) =>
      allColumns.flatMap((column) => names(column).map((name) => [folded(name), column] as const)),
    ),
  );
  named.set("name", allColumns[0] as Column);
  return {
    ...layout,
    system,
    allColumns,
    columnFor: (header) => named.get(folded(header)) ?? named.get(folded(header.replace(/\([^()]*\)$/, ""))),
  };
}
