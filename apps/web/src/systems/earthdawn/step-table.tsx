import { EDITION_LABELS, type Edition, LEVEL_LABELS, type Level } from "@grimoire/engine/earthdawn";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { labelled, SelectField } from "@/ui/fields";
import { Loaded } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";

// As many as one printed page holds, wherever the table starts.
const STEPS = 30;
const DIFFICULTIES = 20;
const SUCCESSES = ["average", "good", "excellent", "extraordinary"] as const satisfies Level[];

// Bonus dice can reach anything and the Rule of One can fail anything, so no cell is 0 or 100.
function percent(chance: number): string {
  if (chance < 0.0001) return "<0.01";
  return chance > 0.9999 ? ">99.99" : (100 * chance).toFixed(2);
}

export function StepTable(): ReactNode {
  const caster = useCaster("earthdawn");
  const [step, setStep] = useSetting("stepTable.step", 1);
  const [difficulty, setDifficulty] = useSetting("stepTable.difficulty", 2);
  const [level, setLevel] = useSetting<(typeof SUCCESSES)[number]>("stepTable.level", "average");
  const table = useView(caster, "stepTable", {
    steps: { from: step, to: step + STEPS - 1 },
    difficulties: { from: difficulty, to: difficulty + DIFFICULTIES - 1 },
    level,
  });
  return (
    <section id="table" className="stack gap-4 print:gap-2">
      <div>
        <h2>Step against difficulty</h2>
        <p className="text-soft print:text-sm">
          Earthdawn, {EDITION_LABELS[caster.switches.edition as Edition].toLowerCase()} dice. The percent chance of{" "}
          {LEVEL_LABELS[level]} success or better, counting every bonus die and the Rule of One.
        </p>
      </div>
      <div className="fields print:hidden">
        <NumberField label="From step" min={1} max={201 - STEPS} value={step} onChange={setStep} />
        <NumberField
          label="From difficulty"
          min={1}
          max={301 - DIFFICULTIES}
          value={difficulty}
          onChange={setDifficulty}
        />
        <SelectField
          label="Level to reach"
          value={level}
          options={labelled(SUCCESSES, LEVEL_LABELS)}
          onChange={setLevel}
        />
        <button type="button" className="btn self-end" onClick={() => window.print()}>
          Print
        </button>
      </div>
      <Loaded query={table}>
        {({ difficulties, rows, confidence }) => (
          <>
            <section
              aria-label="Chances by step and difficulty"
              // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it.
              tabIndex={0}
              className="overflow-auto not-print:max-lg:max-h-[80dvh] print:overflow-visible"
            >
              <table className="w-full text-center text-sm [print-color-adjust:exact] print:text-[7pt] print:leading-tight [&_td]:p-1 print:[&_td]:px-px print:[&_td]:py-1.5">
                <thead className="sticky top-0 z-[1] bg-paper print:static">
                  <tr className="border-b border-edge">
                    <th scope="col" className="sticky left-0 bg-paper py-1 pr-2 text-start">
                      Step
                    </th>
                    <th scope="col" className="px-1 text-start">
                      Dice
                    </th>
                    {difficulties.map((column) => (
                      <th key={column} scope="col">
                        {column}
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {rows.map(({ step, dice, chances }) => (
                    <tr key={step} className="border-rule nth-[5n]:border-b">
                      <th scope="row" className="sticky left-0 bg-paper pr-2 text-start">
                        {step}
                      </th>
                      <td className="text-start whitespace-nowrap text-soft print:whitespace-normal">
                        {dice.replaceAll("+", "+\u200b")}
                      </td>
                      {chances.map((chance, column) => (
                        <td
                          key={column}
                          style={{
                            background: `color-mix(in srgb, var(--accent) ${Math.round(32 * chance)}%, transparent)`,
                          }}
                        >
                          {percent(chance)}
                        </td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
            </section>
            {level !== "average" && <p className="text-sm text-soft print:text-xs">Confidence: {confidence}</p>}
          </>
        )}
      </Loaded>
    </section>
  );
}
