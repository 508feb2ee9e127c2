import { type Budget, PLANNING } from "./branches.ts";
import { checkWhole, parse } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { type ChanceMeasure, share } from "./measures.ts";
import {
  type InputOf,
  type OutcomeOf,
  type ParsedInputOf,
  type Procedure,
  type Refused,
  refusedBy,
} from "./procedure.ts";
import { FALLBACK_TRIALS, type Method, Sampler, sampledIn } from "./sampler.ts";
import { type Flow, stepExactly } from "./stepping.ts";

/** One procedure, run again and again on what the last run left. A refused run also ends it. */
export interface Series<P extends Procedure = Procedure> {
  /** What ends it, such as "EP run out". */
  label: string;
  procedure: P;
  ends(outcome: OutcomeOf<P>): boolean;
  /** Outcomes with one key have the same future, and merge. Leave out all that cannot change a later run. */
  key(outcome: OutcomeOf<P>): string | number;
  next(input: ParsedInputOf<P>, outcome: OutcomeOf<P>): ParsedInputOf<P>;
  /** What may happen on the way. */
  risks: Record<string, ChanceMeasure<OutcomeOf<P>>>;
  /** A quicker way to the same exact flows, or nothing if the budget runs out. Most series need none. */
  step?(start: ParsedInputOf<P>, casts: number, budget: Budget): Flow[] | undefined;
}

/** Where a series stands after one more cast. */
export interface ForecastStep {
  cast: number;
  /** The chance that the series is over by the end of this cast. */
  ended: number;
  /** The chance that each risk has come at least once by then. */
  risks: Record<string, number>;
}

/** A forecast that the rules allowed. */
export type Foreseen = Method & {
  status: "done";
  steps: ForecastStep[];
  /** The mean number of casts, counting the last, and none past the `casts` asked for. */
  meanCasts: number;
  riskLabels: Record<string, string>;
};

/** What `forecast` returns. Check `status` first. */
export type Forecast = Refused | Foreseen;

export interface ForecastOptions {
  /** How far to look. It stops sooner when the series is sure to be over. */
  casts?: number | undefined;
  work?: number | undefined;
}

/** The odds of a run of casts, found by stepping forward over merged states. Past the limit on work it samples. */
export function forecast<P extends Procedure>(
  typed: Series<P>,
  input: InputOf<P>,
  { casts = 200, work = LIMITS.work }: ForecastOptions = {},
): Forecast {
  checkWhole("casts", casts, 1, LIMITS.casts);
  const series = typed as unknown as Series;
  const start = parse(series.procedure.input, input);
  const refused = refusedBy(series.procedure, start);
  if (refused) return refused;

  const budget = { left: work };
  const exact = series.step ? series.step(start, casts, budget) : stepExactly(series, start, casts, budget);
  const { flows, method } = exact
    ? { flows: exact, method: { method: "exact" as const } }
    : sample(series, start, casts, work);
  const names = Object.keys(series.risks);
  let before: Record<string, number> = {};
  let ended = 0;
  let meanCasts = 0;
  const steps = flows.map((flow, index): ForecastStep => {
    meanCasts += flow.ended + flow.going;
    ended += flow.ended;
    const risks: Record<string, number> = {};
    for (let risk = 0; risk < names.length; risk++) {
      const name = names[risk] as string;
      risks[name] = Math.min(1, (before[name] ?? 0) + (flow.struck[risk] as number));
    }
    before = risks;
    return { cast: index + 1, ended: share(ended, flow.going), risks };
  });
  const riskLabels: Record<string, string> = {};
  for (const name of names) riskLabels[name] = series.risks[name]?.label as string;
  return { status: "done", ...method, steps, meanCasts, riskLabels };
}

const MOST_PLANS = 2000;

interface Planned {
  input: unknown;
  plan: unknown;
}

function sample(series: Series, start: unknown, casts: number, work: number): { flows: Flow[]; method: Method } {
  const { procedure } = series;
  const risks = Object.values(series.risks);
  const sampler = new Sampler("forecast");
  const first: Planned = { input: start, plan: procedure.plan(start) };
  // By key. Null is a state from which the next cast is refused.
  const plans = new Map<string | number, Planned | null>();
  const flows: Flow[] = [];
  let trials = 0;
  let left = work;

  function after({ input: last }: Planned, outcome: unknown): Planned | null {
    const key = series.key(outcome);
    const known = plans.get(key);
    if (known !== undefined) return known;
    const input = series.next(last, outcome);
    const planned = refusedBy(procedure, input) ? null : { input, plan: procedure.plan(input) };
    left -= PLANNING;
    if (plans.size < MOST_PLANS) plans.set(key, planned);
    return planned;
  }

  for (; trials < FALLBACK_TRIALS.most && (left > 0 || trials < FALLBACK_TRIALS.least); trials++) {
    const met = risks.map(() => false);
    let state: Planned | null = first;
    for (let cast = 0; cast < casts && state; cast++) {
      const outcome = procedure.run(state.plan, sampler.fresh());
      left -= sampler.asked + 2;
      flows[cast] ??= { ended: 0, going: 0, struck: new Float64Array(risks.length) };
      const flow = flows[cast] as Flow;
      risks.forEach((risk, index) => {
        if (met[index] || !risk.of(outcome)) return;
        met[index] = true;
        (flow.struck[index] as number)++;
      });
      state = series.ends(outcome) ? null : after(state, outcome);
      flow[state ? "going" : "ended"]++;
    }
  }
  const shares = flows.map(({ ended, going, struck }) => ({
    ended: ended / trials,
    going: going / trials,
    struck: struck.map((count) => count / trials),
  }));
  return { flows: shares, method: sampledIn(trials) };
}
