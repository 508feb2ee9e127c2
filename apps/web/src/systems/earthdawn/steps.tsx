import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { HouseRuleFields } from "@/features/casters/house-rules";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { Workbench } from "@/features/simulator/workbench";
import { SpreadChart } from "@/ui/chart";
import { Fold } from "@/ui/fields";
import { Figures, MeasureFigure } from "@/ui/figures";
import { Loaded } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { OddsStrip } from "@/ui/odds-strip";
import { RuleLink } from "@/ui/rule-link";
import { useSetting } from "@/ui/setting";
import { Consequences, LevelTotals, StepSum } from "./figures";
import { StepTable } from "./step-table";

function Total({ step }: { step: number }): ReactNode {
  return (
    <Loaded query={useOdds(useCaster("earthdawn"), "stepRoll", { step })}>
      {({ measures: { total }, preview }) => (
        <>
          <SpreadChart title={`Totals of ${preview.step.dice}`} xLabel="Total" of={[total]} />
          <Figures>
            <MeasureFigure of={total} label="Average total" />
          </Figures>
          <Act system="earthdawn" procedure="stepRoll" options={{ step }} dice>
            {`Roll step ${step} for its total`}
          </Act>
        </>
      )}
    </Loaded>
  );
}

export function StepsTool(): ReactNode {
  const [step, setStep] = useSetting("steps.step", 9);
  const [difficulty, setDifficulty] = useSetting("steps.difficulty", 7);
  const odds = useOdds(useCaster("earthdawn"), "stepTest", { step, difficulty });
  return (
    <>
      <div className="mb-12 print:hidden">
        <Workbench system="earthdawn">
          <div className="flex flex-wrap items-baseline justify-between gap-x-4">
            <h2>Any step</h2>
            <a href="#table" className="link py-1">
              Table of chances
            </a>
          </div>
          <div className="fields">
            <NumberField label="Step" min={-50} max={500} value={step} onChange={setStep} />
            <NumberField label="Difficulty" min={-50} max={2000} value={difficulty} onChange={setDifficulty} />
          </div>
          <HouseRuleFields system="earthdawn" />
          <Loaded query={odds}>
            {({ preview, measures }) => (
              <>
                <StepSum label="Test at" of={preview.step} against={preview.thresholds.average} />
                <OddsStrip bands={measures.level.bands} />
                <Figures>
                  <MeasureFigure of={measures.success} />
                </Figures>
                <div>
                  <LevelTotals of={preview.thresholds} />
                  <p className="text-sm text-soft">
                    Confidence: {preview.confidence} Past the table's last row, the levels are{" "}
                    <RuleLink rule="ED-S1">our stand-in</RuleLink>.
                  </p>
                </div>
                <Consequences of={preview.consequences} />
              </>
            )}
          </Loaded>
          <Act system="earthdawn" procedure="stepTest" options={{ step, difficulty }} primary dice>
            {`Roll step ${step}`}
          </Act>
          <Fold title="Totals, with no difficulty">
            <Total step={step} />
          </Fold>
        </Workbench>
      </div>
      <StepTable />
    </>
  );
}
