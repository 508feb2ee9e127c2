import { type ComparedMethod, type MethodFigures, type RawRisk, REGION_LABELS } from "@grimoire/engine/earthdawn";
import type { ReactNode } from "react";
import { useForecast, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Workbench } from "@/features/simulator/workbench";
import { toolPath } from "@/systems/paths";
import { Chart } from "@/ui/chart";
import { Fold } from "@/ui/fields";
import { formatAmount, formatChance, signed } from "@/ui/format";
import { Link } from "@/ui/link";
import { BasisBadge, Loaded, Refusals } from "@/ui/notices";
import { RuleLink } from "@/ui/rule-link";
import { RegionField } from "./caster-fields";
import { type Casting, GrimoireField, OpenFigureFields, Situation, useCasting } from "./casting";
import { formatMean } from "./figures";
import { isInMatrix, isLearned, type Spell, SpellChoice, useSpell } from "./spell-choice";

const ROUNDS = Array.from({ length: 8 }, (_, index) => index + 1);

const ROWS: { label: string; text(figures: MethodFigures): string; harm?(figures: MethodFigures): boolean }[] = [
  { label: "Attunes, each try", text: ({ attuning }) => (attuning ? formatChance(attuning.chance) : "No need") },
  { label: "Average rounds", text: ({ meanRounds }) => formatMean(meanRounds) },
  { label: "The cast works", text: ({ chance }) => formatChance(chance) },
  {
    label: "Average Strain",
    text: ({ meanStrain }) => formatMean(meanStrain),
    harm: ({ meanStrain }) => meanStrain !== 0,
  },
  {
    label: "Average warping damage",
    text: ({ meanWarpingDamage }) => formatAmount(meanWarpingDamage),
    harm: ({ meanWarpingDamage }) => meanWarpingDamage > 0,
  },
  { label: "Horror mark", text: ({ marked }) => formatChance(marked), harm: ({ marked }) => marked > 0 },
];

function SideBySide({ spell, methods }: { spell: Spell; methods: ComparedMethod[] }): ReactNode {
  return (
    <table aria-label="Methods" className="sheet-table table-fixed">
      <thead>
        <tr>
          <td />
          {methods.map(({ method, label, figures }) => (
            <th key={method} scope="col">
              <span className="font-serif text-base leading-none text-ink sm:text-xl">
                {figures ? (
                  <Link href={`${toolPath(spell)}&method=${method}`} className="link">
                    {label}
                  </Link>
                ) : (
                  label
                )}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.map(({ label, text, harm }) => (
          <tr key={label}>
            <th scope="row" className="text-sm leading-tight font-normal text-soft">
              {label}
            </th>
            {methods.map(({ method, figures }) => (
              <td
                key={method}
                className={figures ? `font-semibold ${harm?.(figures) ? "text-danger" : ""}` : "text-soft"}
              >
                {figures ? text(figures) : "—"}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Regions({ regions }: { regions: RawRisk[] }): ReactNode {
  const here = useCaster("earthdawn").sheet.region;
  return (
    <div>
      <h3 className="mb-1">
        Raw magic by region <BasisBadge basis="published">Fourth edition</BasisBadge>
      </h3>
      <table aria-label="Raw magic by region" className="sheet-table table-fixed">
        <thead>
          <tr>
            {["Region", "Warping", "Average damage", "Horror mark"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {regions.map((risk) => (
            <tr
              key={risk.region}
              aria-current={risk.region === here}
              className={risk.region === here ? "font-bold text-accent" : undefined}
            >
              <th scope="row" className="[font-weight:inherit]">
                {REGION_LABELS[risk.region]}
              </th>
              {(
                [
                  [formatChance(risk.warped), risk.warpingStep],
                  [formatAmount(risk.meanDamage), risk.damageStep],
                  [formatChance(risk.marked), risk.horrorMarkStep],
                ] as const
              ).map(([figure, step], column) => (
                <td key={column}>
                  {figure}{" "}
                  <span className="block text-sm font-normal text-soft">{step ? `step ${step.total}` : "no test"}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Comparison({ casting }: { casting: Casting }): ReactNode {
  const { spell, options } = casting;
  const compared = useView(useCaster("earthdawn"), "comparison", { ...options, rounds: ROUNDS.length });
  return (
    <>
      <div className="flex flex-wrap gap-x-6 gap-y-3">
        <RegionField />
        <div className="fields grow basis-72 empty:hidden">
          <OpenFigureFields casting={casting} skip={["armor"]} />
        </div>
      </div>
      <Loaded query={compared}>
        {({ methods, regions }) => {
          const traces = methods.flatMap(({ label, figures }) => (figures ? { label, values: figures.landed } : []));
          const refusals = new Map(methods.flatMap(({ refusals }) => refusals).map((one) => [one.reason, one]));
          return (
            <div className="@container">
              <div className="grid grid-cols-1 items-start gap-x-14 gap-y-6 @4xl:grid-cols-2">
                <div className="stack gap-3">
                  {traces.length > 0 && <SideBySide spell={spell} methods={methods} />}
                  <Refusals of={[...refusals.values()]} />
                  {traces.length > 0 && (
                    <p className="text-sm text-soft">
                      Rounds run from now to the cast. With ten minutes to spare, a matrix{" "}
                      <RuleLink rule="ED-P13">attunes with no test</RuleLink>.{" "}
                      {options.modifier ? `Your tests are at ${signed(options.modifier)} steps. ` : null}
                      {methods.some(({ route }) => route.borrowed) &&
                        "The grimoire is another's, at −2 steps (fourth edition). "}
                      <RuleLink rule="ED-S4">Attuning a grimoire</RuleLink> <BasisBadge basis="stand-in" />
                    </p>
                  )}
                </div>
                <div className="stack">
                  {traces.length > 0 && (
                    <Chart
                      title="Chance that the first cast has landed"
                      xLabel="Round"
                      xs={ROUNDS}
                      traces={traces}
                      mark="line"
                      unit="chance"
                    />
                  )}
                  <Regions regions={regions} />
                </div>
              </div>
            </div>
          );
        }}
      </Loaded>
    </>
  );
}

function UntilMarked({ casting }: { casting: Casting }): ReactNode {
  return (
    <Loaded query={useForecast(useCaster("earthdawn"), "untilMarked", { ...casting.options, method: "raw" }, 12)}>
      {({ steps }) => (
        <Chart
          title="Chance of a Horror mark, raw cast by raw cast"
          xLabel="Cast"
          xs={steps.map(({ cast }) => cast)}
          traces={[{ label: "Marked", values: steps.map(({ ended }) => ended) }]}
          mark="bar"
          unit="chance"
        />
      )}
    </Loaded>
  );
}

export function MethodsTool(): ReactNode {
  const { caster } = useCaster("earthdawn").sheet;
  const picked = useSpell((spell, who) => isLearned(who, spell) && !isInMatrix(who, spell));
  const casting = useCasting(picked.spell);
  return (
    <Workbench system="earthdawn">
      <SpellChoice picked={picked} />
      <Comparison casting={casting} />
      <Situation casting={casting}>
        <GrimoireField casting={casting} borrowed={!isLearned(caster, picked.spell)} />
      </Situation>
      <Fold title="Casting raw again and again">
        <UntilMarked casting={casting} />
      </Fold>
    </Workbench>
  );
}

export function EntryDetail({ entry }: { entry: Spell }): ReactNode {
  return (
    <section className="stack border-t border-rule pt-7">
      <div className="flex flex-wrap items-baseline gap-x-5">
        <h2 className="mr-auto">Three ways to cast it</h2>
        <Link href={toolPath(entry, "planner")} className="link py-1">
          Plan the weave
        </Link>
        <Link href={toolPath(entry, "learn")} className="link py-1">
          Learn it
        </Link>
      </div>
      <Comparison casting={useCasting(entry)} />
    </section>
  );
}
