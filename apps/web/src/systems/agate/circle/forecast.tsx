import type { Method } from "@grimoire/engine";
import { type Horizon, timeText } from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import type { Options, ViewOf } from "@/client/calls";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Chart } from "@/ui/chart";
import { formatAmount, formatChance, signed } from "@/ui/format";
import { Loaded } from "@/ui/notices";
import { MethodNote, OddsBar } from "@/ui/odds-strip";
import { StandInDice } from "../check";

interface Props {
  options: Options<"agate", ViewOf<"agate", "circleForecast">>;
}

function tenths(amount: number): number {
  return Math.round(amount * 10) / 10;
}

function Course({ name, of, method }: { name: string; of: Horizon; method?: Method }): ReactNode {
  const { meanTiers, finalCast, minutes, anyCatastrophe, anyBacklash, meanStrain, mayCast } = of;
  const about = method ? "≈" : "";
  const strain = meanStrain.reduce((total, each) => total + each, 0);
  const rows = {
    Tiers: about + formatAmount(tenths(meanTiers)),
    Enhancements: about + formatAmount(tenths(finalCast.meanEnhancements)),
    "Cast works": formatChance(finalCast.works, method),
    Time: timeText(minutes),
    ...(method && {
      "Voices' Strain": `${about} ${signed(tenths(strain))}`,
      Catastrophe: formatChance(anyCatastrophe, method),
    }),
    ...(anyBacklash > 0 && { Backlash: formatChance(anyBacklash, method) }),
  };
  return (
    <section
      aria-label={name}
      className={`grid content-start gap-1.5 border-t-2 pt-1.5 ${method ? "border-accent" : "border-edge"}`}
    >
      <h3 className="text-lg sm:text-xl">{name}</h3>
      {mayCast ? (
        <>
          <OddsBar bands={finalCast.bands} method={method} className="h-3" />
          <dl className="text-sm sm:text-base">
            {Object.entries(rows).map(([label, figure]) => (
              <div key={label} data-figure={label} className="flex flex-wrap justify-between gap-x-2">
                <dt className="text-soft">{label}</dt>
                <dd className="font-semibold">{figure}</dd>
              </div>
            ))}
          </dl>
          {!method && (
            <a href="#spend" className="link py-1 text-sm font-semibold">
              Spend the tiers and cast
            </a>
          )}
        </>
      ) : (
        <p className="text-sm text-soft">The Anchor can cast once an interval has been run.</p>
      )}
    </section>
  );
}

/** Stopping now, which is exact, beside one more interval, which is sampled. */
export function StopOrGo({ options }: Props): ReactNode {
  return (
    <Loaded query={useView(useCaster("agate"), "circleForecast", options)}>
      {({ horizons: [now, next], ...method }) =>
        now &&
        next && (
          <div className="grid grid-cols-2 gap-x-5 sm:gap-x-8">
            <Course name="Stop now" of={now} />
            <Course name={now.mayCast ? "One more interval" : "After one interval"} of={next} method={method} />
          </div>
        )
      }
    </Loaded>
  );
}

export function Forecast({ options }: Props): ReactNode {
  return (
    <Loaded query={useView(useCaster("agate"), "circleForecast", options)}>
      {({ horizons, ...method }) => {
        const open = horizons.filter(({ mayCast }) => mayCast);
        const axis = { xLabel: "Intervals from now", xs: open.map(({ more }) => more), height: 180 };
        return (
          <section aria-label="Forecast" className="grid gap-1">
            <div className="grid grid-cols-1 gap-x-8 gap-y-3 sm:grid-cols-2">
              <Chart
                {...axis}
                title="What the Circle can expect"
                mark="bar"
                unit="amount"
                traces={[
                  { label: "Tiers", values: open.map(({ meanTiers }) => meanTiers) },
                  { label: "Enhancements", values: open.map(({ finalCast }) => finalCast.meanEnhancements) },
                ]}
              />
              <Chart
                {...axis}
                title="And what it risks"
                mark="line"
                unit="chance"
                traces={[
                  { label: "Cast works", values: open.map(({ finalCast }) => finalCast.works) },
                  {
                    label: "A Voice's Catastrophe",
                    values: open.map(({ anyCatastrophe, more }) =>
                      more === 0 || anyCatastrophe > 0 ? anyCatastrophe : null,
                    ),
                  },
                ]}
              />
            </div>
            <MethodNote method={method} />
            <StandInDice />
          </section>
        );
      }}
    </Loaded>
  );
}
