import { type Planned, TACTICS, WEAVING_TALENTS } from "@grimoire/engine/earthdawn";
import type { ReactNode } from "react";
import { useForecast, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Workbench } from "@/features/simulator/workbench";
import { toolPath } from "@/systems/paths";
import { Chart } from "@/ui/chart";
import { CheckField, Fold } from "@/ui/fields";
import { Parts } from "@/ui/figures";
import { formatChance, plural } from "@/ui/format";
import { Link } from "@/ui/link";
import { Loaded, Refusals } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";
import { type Casting, MethodField, OpenFigureFields, Situation, useCasting } from "./casting";
import { formatMean, StepSum } from "./figures";
import { isInMatrix, isOwnDiscipline, SpellChoice, useSpell } from "./spell-choice";
import { StepField } from "./talent-fields";

const VERDICTS = {
  singly: "Weaving one thread a round beats trying for all at once.",
  together: "Trying for all at once beats weaving one thread a round.",
  either: "Both ways of weaving are as good.",
};

function verdictOf({ route, plans, better }: Planned): string {
  if (plans.best.landed.at(-1) === 0) return "It cannot land so soon: weaving and casting take separate rounds.";
  if (route.missing === 0) return "There is nothing to weave, so cast at once.";
  return route.missing === 1 ? "One thread is missing, so there is only one way to weave." : VERDICTS[better];
}

function Plans({ planned }: { planned: Planned }): ReactNode {
  const rounds = planned.advice.map(({ round }) => round);
  const tactics = planned.route.missing > 1 ? TACTICS : (["best"] as const);
  const plans = tactics.map((tactic) => planned.plans[tactic]);
  return (
    <>
      <h2 className="text-2xl">{verdictOf(planned)}</h2>
      <table aria-label="Plans" className="sheet-table">
        <thead>
          <tr>
            <th scope="col">Plan</th>
            <th scope="col">Landed by round {rounds.length}</th>
            <th scope="col">Average round of the cast</th>
          </tr>
        </thead>
        <tbody>
          {plans.map(({ tactic, label, landed, meanRounds }) => (
            <tr key={tactic} className={tactic === planned.better ? "text-accent" : undefined}>
              <th scope="row" className="font-semibold">
                {label}
              </th>
              <td className="font-semibold">{formatChance(landed.at(-1) ?? 0)}</td>
              <td>{formatMean(meanRounds)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Chart
        title="Chance that the spell has landed"
        xLabel="Round"
        xs={rounds}
        traces={plans.map(({ label, landed }) => ({ label, values: landed }))}
        mark={rounds.length > 8 ? "line" : "bar"}
        unit="chance"
      />
    </>
  );
}

function Advice({ advice }: Pick<Planned, "advice">): ReactNode {
  const lacking = (advice[0]?.moves ?? []).map(({ missing }) => missing).reverse();
  if (lacking.length < 2) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it.
    <section aria-label="The best plan" tabIndex={0} className="overflow-x-auto">
      <h3 className="mb-1">The best plan, round by round</h3>
      <table className="sheet-table whitespace-nowrap">
        <thead>
          <tr>
            <th scope="col">Round</th>
            {lacking.map((missing) => (
              <th key={missing} scope="col">
                {plural(missing, "thread")} to go
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {advice.map(({ round, moves }) => (
            <tr key={round}>
              <th scope="row">{round}</th>
              {moves.toReversed().map(({ missing, declared, chance }) => (
                <td key={missing} className="text-soft">
                  {declared === null ? (
                    "Too late"
                  ) : (
                    <>
                      <b className="text-ink">Try {declared}</b> {formatChance(chance)}
                    </>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="mt-1.5 text-sm text-soft">Each chance is of landing in time from there.</p>
    </section>
  );
}

function UntilItWorks({ casting }: { casting: Casting }): ReactNode {
  return (
    <Loaded query={useForecast(useCaster("earthdawn"), "untilItWorks", casting.options, 8)}>
      {({ steps }) => (
        <Chart
          title="Chance that it has worked, cast by cast"
          xLabel="Cast"
          xs={steps.map(({ cast }) => cast)}
          traces={[{ label: "Worked", values: steps.map(({ ended }) => ended) }]}
          mark="bar"
          unit="chance"
        />
      )}
    </Loaded>
  );
}

export function PlannerTool(): ReactNode {
  const caster = useCaster("earthdawn");
  const picked = useSpell(isInMatrix, isOwnDiscipline, ({ threads }) => Number(threads) > 1);
  const casting = useCasting(picked.spell);
  const { spell } = casting;
  const [rounds, setRounds] = useSetting("planner.rounds", 4);
  const [retry, setRetry] = useSetting("planner.retry", true);
  const planned = useView(caster, "planner", { ...casting.options, rounds, retry });
  const found = planned.data?.status === "done" ? planned.data : undefined;
  return (
    <Workbench system="earthdawn">
      <SpellChoice picked={picked} />
      <div className="fields">
        <NumberField label="Land it by round" min={1} max={100} value={rounds} onChange={setRounds} />
        <StepField talent={spell.discipline} worked={found?.weaving.step.total} />
        <OpenFigureFields casting={casting} skip={["armor", "reattuningDifficulty"]} />
      </div>
      <Loaded query={planned}>
        {(plan) => (
          <>
            <Refusals of={plan.refusals} />
            <Plans planned={plan} />
            <p className="text-sm text-soft">
              {plural(plan.route.missing, "thread")} to weave
              {plan.route.held > 0 && ", besides the one the matrix holds"}. Rounds count from now
              {!plan.route.attuned && ", and suppose that the spell is already attuned"}.{" "}
              {retry ? "A failed cast is woven again." : "Only the first cast counts."}
            </p>
            {plan.route.missing > 0 && (
              <StepSum
                label={WEAVING_TALENTS[spell.discipline]}
                of={plan.weaving.step}
                against={plan.weaving.difficulty}
              />
            )}
            <div>
              <StepSum label="Spellcasting" of={plan.casting.step} against={plan.casting.difficulty.total} />
              <Parts parts={plan.casting.difficulty.parts} />
            </div>
            <Advice advice={plan.advice} />
          </>
        )}
      </Loaded>
      <Link
        href={`${toolPath(spell)}&method=${casting.options.method ?? "matrix"}`}
        className="btn btn-primary min-h-12 text-lg"
      >
        Cast {spell.name}
      </Link>
      <Situation casting={casting}>
        <CheckField label="Weave again after a failed cast" value={retry} onChange={setRetry} />
        <MethodField casting={casting} />
      </Situation>
      <Fold title="How many casts until it works?">
        <UntilItWorks casting={casting} />
      </Fold>
    </Workbench>
  );
}
