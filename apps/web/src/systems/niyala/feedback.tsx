import type { Foreseen } from "@grimoire/engine";
import type { Way } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useForecast, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Workbench } from "@/features/simulator/workbench";
import { Chart } from "@/ui/chart";
import { CheckField, Fold } from "@/ui/fields";
import { Figure, Figures, Sum } from "@/ui/figures";
import { formatChance } from "@/ui/format";
import { Loaded, Refusals } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { MethodNote } from "@/ui/odds-strip";
import { useSetting } from "@/ui/setting";
import { CalamityTable, PaymentGauge } from "./calamity";
import { ScoreField, TallyField } from "./caster-fields";
import { FormPicker } from "./form-picker";
import { Recovery } from "./recovery";
import { CostField, OpenTimeFields } from "./situation";
import { type Attempt, usePickedAttempt } from "./use-attempt";

// A fresh caster risks nothing in the first few casts, so the chart looks on to where the risk begins.
const LEAST_CHARTED = 15;

function Payment({ label, way: { preview, refusals } }: { label: string; way: Way }): ReactNode {
  return (
    <section aria-label={label} className="row-span-2 grid grid-cols-1 grid-rows-subgrid gap-y-1">
      <Sum label={label} of={preview.cost} />
      <div className="stack gap-2">
        <PaymentGauge label="If it is cast" of={preview.gauge} />
        <Refusals of={refusals.filter(({ rule }) => rule === "NI-65" || rule === "NI-90")} />
      </div>
    </section>
  );
}

function RiskChart({ title, of, risks }: { title: string; of: Foreseen; risks: string[] }): ReactNode {
  const { steps, riskLabels } = of;
  const traces = risks.map((risk) => ({
    label: riskLabels[risk] ?? risk,
    values: steps.map((step) => step.risks[risk] ?? 0),
  }));
  return (
    <div>
      <Chart
        title={title}
        xLabel="Casts"
        xs={steps.map(({ cast }) => cast)}
        traces={traces}
        mark="line"
        unit="chance"
      />
      <MethodNote method={of} />
    </div>
  );
}

interface Run {
  options: Attempt["options"];
  casts: number;
}

function PressingOn({ options, casts }: Run): ReactNode {
  return (
    <Loaded query={useForecast(useCaster("niyala"), "untilBurn", options, casts)}>
      {(found) => (
        <RiskChart
          title="Casting on as calamities stack"
          of={found}
          risks={["wholeDiscipline", "unstableMagery", "field", "burn"]}
        />
      )}
    </Loaded>
  );
}

function Forecast({ attempt, skill }: { attempt: Attempt; skill: Way["preview"]["skill"] | undefined }): ReactNode {
  const [casts, setCasts] = useSetting("forecast.casts", 5);
  const [economised, setEconomised] = useSetting("forecast.economised", false);
  const options: Run["options"] = { ...attempt.options, tweaks: economised ? ["economised"] : [] };
  const horizon = Math.max(casts, LEAST_CHARTED);
  const forecast = useForecast(useCaster("niyala"), "untilCalamity", options, horizon);
  return (
    <section aria-label="Forecast" className="stack -mb-5 gap-3">
      <h2 className="mt-3">And if you keep casting {attempt.form.name}?</h2>
      <div className="fields items-end">
        <NumberField label="More casts" min={1} max={50} value={casts} onChange={setCasts} />
        <CheckField label="Economise each" value={economised} onChange={setEconomised} />
      </div>
      {skill && <Sum label="Effective skill" of={skill} />}
      <Loaded query={forecast}>
        {(found) => (
          <>
            <Figures>
              <Figure label="A calamity by then">
                {formatChance(found.steps.slice(0, casts).at(-1)?.risks.calamity ?? 0, found)}
              </Figure>
              <Figure label="Over the Threshold">
                {formatChance(found.steps.slice(0, casts).at(-1)?.risks.overThreshold ?? 0, found)}
              </Figure>
            </Figures>
            <RiskChart title="The risk, cast by cast" of={found} risks={["calamity", "overThreshold"]} />
          </>
        )}
      </Loaded>
      <p className="text-sm text-soft">
        This counts casts that fail, and supposes that each spell is let go before the next.
      </p>
      <Fold title="Pressing on to the burn">
        <PressingOn options={options} casts={horizon} />
      </Fold>
    </section>
  );
}

export function FeedbackTool(): ReactNode {
  const attempt = usePickedAttempt();
  const ways = useView(useCaster("niyala"), "compare", attempt.options);
  return (
    <Workbench system="niyala">
      <div className="fields">
        <TallyField />
        <CostField attempt={attempt} hint={`For ${attempt.form.name}`} />
        <ScoreField of="threshold" />
        <OpenTimeFields attempt={attempt} />
      </div>
      <Loaded query={ways}>
        {({ manners: [full], tweaks }) => {
          const economised = tweaks.find(({ tweak }) => tweak === "economised");
          if (!full || !economised) return null;
          const table = <CalamityTable columns={{ Full: full.preview.gauge, Economised: economised.preview.gauge }} />;
          return (
            <>
              <div className="grid grid-cols-1 gap-x-8 gap-y-5 sm:grid-cols-2">
                <Payment label="Full cost" way={full} />
                <Payment label="Economised" way={economised} />
              </div>
              {full.preview.gauge.rolls || economised.preview.gauge.rolls ? (
                table
              ) : (
                <>
                  <p className="text-soft">Neither payment calls for a calamity roll.</p>
                  <Fold title="The calamity table">{table}</Fold>
                </>
              )}
            </>
          );
        }}
      </Loaded>
      <FormPicker attempt={attempt} />
      <Forecast attempt={attempt} skill={ways.data?.manners[0]?.preview.skill} />
      <Fold title="Lower the Tally">
        <Recovery />
      </Fold>
    </Workbench>
  );
}
