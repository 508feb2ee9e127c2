import type { ReactNode } from "react";
import type { Options, ProcedureOf } from "@/client/calls";
import { useDescription, useForecast } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Chart } from "@/ui/chart";
import { Figure, Figures } from "@/ui/figures";
import { formatChance } from "@/ui/format";
import { Loaded } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";

/** The same cast again and again, as Strain mounts and Triumphs clear it. */
export function ManyCasts({ options }: { options: Options<"agate", ProcedureOf<"agate", "cast">> }): ReactNode {
  const caster = useCaster("agate");
  const [casts, setCasts] = useSetting("manyCasts.casts", 10);
  const ending = useDescription("agate").series.untilStrained;
  const landed = useForecast(caster, "untilItWorks", options, casts).data;
  return (
    <>
      <div className="fields">
        <NumberField label="Casts" min={1} max={100} value={casts} onChange={setCasts} />
      </div>
      <Loaded query={useForecast(caster, "untilStrained", options, casts)}>
        {({ steps, ...method }) => (
          <>
            <Figures>
              {landed?.status === "done" && (
                <Figure label="It works by then">{formatChance(landed.steps.at(-1)?.ended ?? 0, landed)}</Figure>
              )}
              <Figure label="A Triumph by then">{formatChance(steps.at(-1)?.risks.triumph ?? 0, method)}</Figure>
              <Figure label="A Backlash by then">{formatChance(steps.at(-1)?.risks.backlash ?? 0, method)}</Figure>
            </Figures>
            <Chart
              title={`Casting until ${ending}`}
              xLabel="Casts"
              xs={steps.map(({ cast }) => cast)}
              mark="line"
              unit="chance"
              traces={[
                { label: "Stopped by Strain", values: steps.map(({ ended }) => ended) },
                { label: "A Backlash", values: steps.map(({ risks }) => risks.backlash ?? 0) },
              ]}
            />
          </>
        )}
      </Loaded>
    </>
  );
}
