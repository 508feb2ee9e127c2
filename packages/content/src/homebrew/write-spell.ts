import { dequal } from "dequal";
import { type Fields, isFields, valueAt } from "./cells.ts";
import type { SystemLayout } from "./layouts.ts";
import type { Written } from "./pack.ts";
import { type Draft, readSpell, rowViews, wordingOf } from "./read-spell.ts";

/** A row whose cells are all wording. */
export interface WordedDraft extends Draft {
  cells: Record<string, string>;
  exact: Fields;
}

/** A spell's rows, for the editor or a spreadsheet, with every field's value beside its wording. */
export function draftsOf(layout: SystemLayout, spell: Written): WordedDraft[] {
  return rowViews(layout, spell).map((view, row) => {
    const draft: WordedDraft = { cells: {}, exact: {}, extra: row === 0 ? spell.extra : {} };
    for (const column of layout.columns) {
      const { path, shorthand } = column;
      if (shorthand || (row > 0 && path !== "name" && !path.startsWith(`${layout.repeats}.`))) continue;
      const value = valueAt(view, path);
      draft.cells[path] = wordingOf(column, value, view);
      // A field whose parts have columns of their own keeps only its wording here.
      const parted = isFields(value) && layout.columns.some((other) => other.path.startsWith(`${path}.`));
      if (value !== undefined) draft.exact[path] = parted ? { text: value.text } : value;
    }
    return draft;
  });
}

/** The same rows, keeping only the values that their wording would not give back. */
export function sparseDraftsOf(layout: SystemLayout, spell: Written): WordedDraft[] {
  const drafts = draftsOf(layout, spell);
  const again = readSpell(
    layout,
    drafts.map((draft) => ({ ...draft, exact: {} })),
  ).spell;
  if (!again) return drafts;
  const reread = draftsOf(layout, again);
  return drafts.map((draft, row) => {
    const lost = Object.entries(draft.exact).filter(([path, value]) => !dequal(value, reread[row]?.exact[path]));
    return { ...draft, exact: Object.fromEntries(lost) };
  });
}

/** The labels of the fields in which two spells differ. */
export function differences(layout: SystemLayout, before: Written, after: Written): string[] {
  const [old, now] = [rowViews(layout, before), rowViews(layout, after)];
  const differs = (path: string): boolean =>
    !dequal(
      old.map((view) => valueAt(view, path)),
      now.map((view) => valueAt(view, path)),
    );
  const extra = Object.keys({ ...before.extra, ...after.extra }).filter(
    (key) => before.extra[key] !== after.extra[key],
  );
  return [
    ...layout.columns.filter(({ path, shorthand }) => !shorthand && differs(path)).map(({ label }) => label),
    ...extra,
  ];
}
