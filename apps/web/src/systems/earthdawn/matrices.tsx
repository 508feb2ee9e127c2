import { MATRIX_KINDS, MATRIX_LABELS, type Matrix, type MatrixKind } from "@grimoire/engine/earthdawn";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { usePlay } from "@/features/simulator/use-play";
import { SelectField } from "@/ui/fields";
import { Glyph, Icon } from "@/ui/icons";
import { BasisBadge } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import type { StageProps } from "./rounds";

const CELL = "M12 2l8.7 5v10L12 22l-8.7-5V7Z";
const THREAD = "M7 12c1.7-4 3.3-4 5 0s3.3 4 5 0";
const EMBLEMS: Record<MatrixKind, string> = {
  standard: CELL,
  enhanced: CELL + THREAD,
  armored: `M12 2l9 3v7c0 5-4 8.5-9 10-5-1.5-9-5-9-10V5Z${THREAD}`,
  shared: `${CELL}M12 12v10M12 12l8.7-5M12 12 3.3 7`,
};
const MOST_MATRICES = 30;

function nameOf({ kind, rank }: Matrix): string {
  return `Rank ${rank} ${MATRIX_LABELS[kind]}`;
}

export function MatrixField({ casting, worked }: StageProps): ReactNode {
  const { matrices } = useCaster("earthdawn").sheet.caster;
  const options = matrices.map((matrix, value) => ({
    value,
    label: `${nameOf(matrix)}: ${matrix.spells.map(({ name }) => name).join(", ") || "empty"}`,
  }));
  return (
    worked.route.matrix !== null && (
      <SelectField
        label="Matrix to use"
        value={casting.options.matrix ?? worked.route.matrix}
        options={options}
        onChange={(matrix) => casting.choose({ matrix })}
      />
    )
  );
}

interface RackProps {
  inUse: number | null;
  onReady(spellId: string, matrix: number): void;
}

/** The caster's matrices as slots. Tapping a spell readies it. */
export function MatrixRack({ inUse, onReady }: RackProps): ReactNode {
  const caster = useCaster("earthdawn");
  const { weave, reattuning } = caster.sheet.caster;
  const busy = Boolean(weave ?? reattuning);
  const matrices = useView(caster, "sheet", {}).data?.matrices ?? [];
  const { start } = usePlay("earthdawn");
  if (matrices.length === 0) return null;
  return (
    <section aria-label="Matrices">
      <h2 className="eyebrow mb-2">Matrices</h2>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(15rem,100%),1fr))] gap-2">
        {matrices.map((matrix, index) => {
          const { kind, rank, spells, holdsThread, circlesHeld, mysticArmor } = matrix;
          const later = kind === "armored" || kind === "shared";
          const edge =
            index === inUse
              ? "border-accent bg-accent/6"
              : spells.length > 0
                ? "border-rule"
                : "border-dashed border-edge";
          return (
            <li key={index} className={`flex items-center gap-3 rounded-xl border py-1.5 pl-3 ${edge}`}>
              <Glyph
                path={EMBLEMS[kind]}
                className={`size-9 shrink-0 stroke-[1.1] ${spells.length > 0 ? "fill-accent/15 text-accent" : "text-edge"}`}
              />
              <div className="min-w-0 grow leading-tight">
                <p className="grid justify-items-start font-serif text-lg">
                  {spells.length === 0 && <i className="py-0.5 text-soft">Empty</i>}
                  {spells.map(({ id, name }) => (
                    <button
                      key={id}
                      type="button"
                      disabled={busy}
                      className="py-0.5 text-start leading-6 font-semibold enabled:cursor-pointer enabled:text-accent"
                      onClick={() => onReady(id, index)}
                    >
                      {name}
                    </button>
                  ))}
                </p>
                <p className="text-sm leading-snug text-soft">
                  {nameOf(matrix)}
                  {holdsThread && ", holds a thread"}
                  {kind === "shared" && `, ${circlesHeld} of ${rank} Circles`}
                  {later && `, Mystic Armor ${mysticArmor} `}
                  {later && <BasisBadge basis="published">Editions 3 and 4</BasisBadge>}
                </p>
              </div>
              <button
                type="button"
                className="btn btn-quiet"
                aria-label={`Empty matrix ${index + 1}`}
                disabled={busy || spells.length === 0}
                onClick={() => start("Empty a matrix", "emptyMatrix", { matrix: index })}
              >
                <Icon name="close" className="size-4" />
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function MatrixEditor(): ReactNode {
  const { sheet, editCaster } = useCaster("earthdawn");
  const { matrices, weave, reattuning } = sheet.caster;
  const save = (next: Matrix[]): void => editCaster("Changed the matrices", { matrices: next });
  return (
    // A spell in hand refers to its matrix by place, so the list holds still until it is done.
    <fieldset disabled={Boolean(weave ?? reattuning)} className="grid gap-3">
      {matrices.map((matrix, index) => (
        <div key={index} className="grid grid-cols-[minmax(0,1fr)_7rem_auto] items-end gap-x-2">
          <SelectField
            label={`Matrix ${index + 1}`}
            value={matrix.kind}
            options={MATRIX_KINDS.map((value) => ({ value, label: MATRIX_LABELS[value].replace(" Matrix", "") }))}
            onChange={(kind) => save(matrices.with(index, { ...matrix, kind, spells: matrix.spells.slice(0, 1) }))}
          />
          <NumberField
            label={`Matrix ${index + 1} rank`}
            min={1}
            max={50}
            value={matrix.rank}
            onChange={(rank) => save(matrices.with(index, { ...matrix, rank }))}
          />
          <button
            type="button"
            className="btn btn-quiet"
            aria-label={`Remove matrix ${index + 1}`}
            onClick={() => save(matrices.toSpliced(index, 1))}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
      <button
        type="button"
        className="btn justify-self-start"
        disabled={matrices.length >= MOST_MATRICES}
        onClick={() => save([...matrices, { kind: "standard", rank: 1, spells: [] }])}
      >
        Add a matrix
      </button>
    </fieldset>
  );
}
