import type { ReactNode } from "react";
import { useForecast, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Workbench } from "@/features/simulator/workbench";
import { toolPath } from "@/systems/paths";
import { Chart } from "@/ui/chart";
import { Fold } from "@/ui/fields";
import { signed } from "@/ui/format";
import { Link } from "@/ui/link";
import { BasisBadge, Loaded, Refusals } from "@/ui/notices";
import { RuleLink } from "@/ui/rule-link";
import { RegionField } from "./caster-fields";
import { type Casting, GrimoireField, OpenFigureFields, Situation, useCasting } from "./casting";
import { Regions, SideBySide } from "./method-tables";
import { isInMatrix, isLearned, isOwnDiscipline, type Spell, SpellChoice, useSpell } from "./spell-choice";

const ROUNDS = Array.from({ length: 8 }, (_, index) => index + 1);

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
                      The <RuleLink rule="ED-S4">test that attunes a grimoire</RuleLink> is ours.{" "}
                      <BasisBadge basis="stand-in" />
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
  const picked = useSpell(
    isLearned,
    isOwnDiscipline,
    (spell, who) => !isInMatrix(spell, who),
    ({ threads }) => threads !== 0,
  );
  const casting = useCasting(picked.spell);
  return (
    <Workbench system="earthdawn">
      <SpellChoice picked={picked} />
      <Comparison casting={casting} />
      <Situation casting={casting}>
        <GrimoireField casting={casting} borrowed={!isLearned(picked.spell, caster)} />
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
