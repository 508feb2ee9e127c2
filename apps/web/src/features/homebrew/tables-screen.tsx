import { type Column, importSheet, type SystemLayout } from "@grimoire/content/homebrew";
import { SCHOOL_LABELS, SCHOOLS, type School } from "@grimoire/engine/agate";
import { useSuspenseQuery } from "@tanstack/react-query";
import { useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api } from "@/client/api";
import { Fold, SelectField } from "@/ui/fields";
import { Notice } from "@/ui/notices";
import { CellField } from "./cell-field";
import { useDestination } from "./destination";
import { changePack, type HeldPack } from "./packs";
import { useLayout } from "./system-parts";
import { useShelf } from "./use-homebrew";

/** One mishap's cells, by label. */
type Cells = Record<string, string>;

function cellsOf(columns: Column[], result: object): Cells {
  return Object.fromEntries(
    columns.map(({ path, label }) => [label, String((result as Cells)[path.replace("mishap.", "")] ?? "")]),
  );
}

function check(
  layout: SystemLayout,
  tables: Partial<Record<School, Cells[]>>,
): ReturnType<typeof importSheet> | undefined {
  const rows = Object.entries(tables).flatMap(([school, results]) =>
    results.map((cells, at) => ({
      place: `${SCHOOL_LABELS[school as School]}, mishap ${at + 1}`,
      cells: new Map(Object.entries({ ...cells, "Backlash table": school })),
    })),
  );
  return rows.length > 0 ? importSheet({ rows, about: {}, notes: [] }, layout) : undefined;
}

export function TablesScreen(): ReactNode {
  const query = useSearchParams();
  const router = useRouter();
  const layout = useLayout("agate");
  const { data: book } = useSuspenseQuery({
    queryKey: ["book", "agate"],
    queryFn: () => api.spells.book.query({ system: "agate" }),
  });
  const { packs } = useShelf();
  const { pack, fields } = useDestination("agate", {
    id: query.get("pack") ?? packs.find(({ system }) => system === "agate")?.id,
    name: "My Workings",
  });
  const [school, setSchool] = useState(SCHOOLS.find((each) => each === query.get("table")) ?? SCHOOLS[0]);
  const [edited, setEdited] = useState<Partial<Record<School, Cells[]>>>({});

  const columns = layout.tables?.columns.slice(1) ?? [];
  const rows =
    edited[school] ??
    (pack.tables[school] ?? (book.tables as HeldPack["tables"])[school] ?? []).map((result) =>
      cellsOf(columns, result),
    );
  const change = (next: Cells[]): void => setEdited({ ...edited, [school]: next });
  const checked = check(layout, edited);
  const fault = checked?.faults[0];

  async function save(): Promise<void> {
    await changePack(pack.id, (held = pack) => ({ ...held, tables: { ...held.tables, ...checked?.tables } }));
    router.push(`/homebrew#${pack.id}`);
  }

  return (
    <div data-system="agate" className="stack max-w-3xl">
      <SelectField
        label="School"
        value={school}
        options={SCHOOLS.map((value) => ({ value, label: SCHOOL_LABELS[value] }))}
        onChange={setSchool}
      />
      <p className="text-sm text-soft">
        A table has at least ten mishaps, and its rolls cover 1 to 100. To bring one from a spreadsheet, save one here
        and export its pack for the layout.
      </p>
      {[...rows.entries()].map(([at, cells]) => (
        <Fold
          key={`${school} ${at}`}
          title={cells.Mishap || "Unnamed mishap"}
          note={`${cells["Roll from"]}–${cells["Roll to"]}`}
        >
          <div className="grid grid-cols-2 gap-3.5">
            {columns.map((column, index) => (
              <CellField
                key={column.path}
                column={column}
                wide={index === 0}
                value={cells[column.label] ?? ""}
                onChange={(text) => change(rows.with(at, { ...cells, [column.label]: text }))}
              />
            ))}
          </div>
          <button
            type="button"
            className="btn justify-self-start"
            disabled={rows.length === 1}
            onClick={() => change(rows.toSpliced(at, 1))}
          >
            Remove this mishap
          </button>
        </Fold>
      ))}
      <button
        type="button"
        className="btn justify-self-start"
        onClick={() => change([...rows, cellsOf(columns, { from: 100, to: 100 })])}
      >
        Add a mishap
      </button>
      {fields}
      <div className="sticky bottom-0 grid gap-2 border-t border-rule bg-paper py-2.5">
        <div aria-live="polite" className="empty:hidden">
          {fault && (
            <Notice kind="danger">{[fault.place, fault.field, fault.message].filter(Boolean).join(": ")}</Notice>
          )}
        </div>
        <button
          type="button"
          className="btn btn-primary sm:justify-self-start"
          disabled={!checked || fault !== undefined}
          onClick={save}
        >
          Save the table
        </button>
      </div>
    </div>
  );
}
