import type { Column, Finding, Reading, SystemLayout, WordedDraft } from "@grimoire/content/homebrew";
import type { ReactNode } from "react";
import { Fold } from "@/ui/fields";
import { CellField } from "./cell-field";

interface Props {
  layout: SystemLayout;
  drafts: WordedDraft[];
  reading: Reading;
  onChange(drafts: WordedDraft[]): void;
}

const GRID = "grid grid-cols-2 items-start gap-3.5";

/** Every field of a spell, with the rare ones folded. A spell with several forms has a group for each. */
export function SpellForm({ layout, drafts, reading, onChange }: Props): ReactNode {
  const columns = layout.columns.filter(({ shorthand }) => !shorthand);
  const repeated = columns.filter(({ path }) => path.startsWith(`${layout.repeats}.`));
  const [first] = drafts as [WordedDraft];

  function patch(row: number, change: Partial<WordedDraft>): void {
    onChange(drafts.map((draft, at) => (at === row ? { ...draft, ...change } : draft)));
  }

  function fields(row: number, shown: Column[], section?: string): ReactNode {
    const { cells } = drafts[row] as WordedDraft;
    const about = (findings: Finding[], path: string): string | undefined =>
      findings.find((each) => each.row === row && each.path === path)?.message;
    const field = (column: Column): ReactNode => {
      const fault = about(reading.faults, column.path);
      return (
        <CellField
          key={column.path}
          column={column}
          wide={column.path === "name"}
          value={cells[column.path] ?? ""}
          fault={fault && `${column.label}: ${fault}`}
          remark={about(reading.remarks, column.path)}
          onChange={(text) => patch(row, { cells: { ...cells, [column.path]: text } })}
        />
      );
    };
    return <div className={GRID}>{shown.filter((column) => column.section === section).map(field)}</div>;
  }

  function folds(row: number, shown: Column[]): ReactNode {
    return [...new Set(shown.flatMap(({ section }) => section ?? []))].map((section) => (
      <Fold key={section} title={section}>
        {fields(row, shown, section)}
      </Fold>
    ));
  }

  // The spell's own fields live in its first row, so they must outlast the form that shares it.
  function removeForm(row: number): void {
    const [next, ...rest] = drafts.toSpliced(row, 1) as [WordedDraft];
    const own = <T,>(values: Record<string, T>): Record<string, T> =>
      Object.fromEntries(Object.entries(values).filter(([path]) => !path.startsWith(`${layout.repeats}.`)));
    onChange([
      { ...first, cells: { ...next.cells, ...own(first.cells) }, exact: { ...next.exact, ...own(first.exact) } },
      ...rest,
    ]);
  }

  function addForm(): void {
    const cells = Object.fromEntries(
      repeated.map(({ path, input }) => [path, input === "prose" ? "" : (first.cells[path] ?? "")]),
    );
    onChange([...drafts, { cells: { ...cells, [`${layout.repeats}.name`]: `Form ${drafts.length + 1}` }, exact: {} }]);
  }

  const own = columns.filter((column) => !repeated.includes(column));
  const extra = Object.entries(first.extra ?? {});
  return (
    <>
      {fields(0, own)}
      {repeated.length > 0 && (
        <>
          {[...drafts.keys()].map((row) => (
            <section key={row} aria-label={`Form ${row + 1}`} className="stack gap-3 border-t border-edge pt-3">
              <div className="flex items-center justify-between">
                <h2 className="text-xl">Form {row + 1}</h2>
                {drafts.length > 1 && (
                  <button type="button" className="btn btn-quiet" onClick={() => removeForm(row)}>
                    Remove form {row + 1}
                  </button>
                )}
              </div>
              {fields(row, repeated)}
              {folds(row, repeated)}
            </section>
          ))}
          <button type="button" className="btn justify-self-start" onClick={addForm}>
            Add a form
          </button>
        </>
      )}
      {folds(0, own)}
      {extra.length > 0 && (
        <Fold title="Your own columns">
          {extra.map(([label, text]) => (
            <CellField
              key={label}
              column={{ label, input: "prose" }}
              value={text}
              onChange={(typed) => patch(0, { extra: { ...first.extra, [label]: typed } })}
            />
          ))}
        </Fold>
      )}
    </>
  );
}
