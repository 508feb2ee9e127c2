import { branches } from "./branches.ts";
import { checkWhole } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import type { Measures, Summaries } from "./measures.ts";
import {
  type InputOf,
  inputFor,
  type OutcomeOf,
  type ParsedInputOf,
  type PreviewOf,
  type Procedure,
  type Refused,
  refusedBy,
  type Table,
} from "./procedure.ts";
import type { Seed } from "./random.ts";
import { FALLBACK_TRIALS, type Method, Sampler, START, sampledIn } from "./sampler.ts";
import { type Answer, type Position, sit } from "./seat.ts";
import { tallyOf } from "./tally.ts";
import { rollTrails } from "./trails.ts";

/** Odds of something that the rules allow. `method` says whether they are exact or sampled. */
export type Weighed<P extends Procedure = Procedure, Measured = P["measures"]> = Method & {
  status: "done";
  measures: Summaries<Measured>;
  preview: PreviewOf<P>;
};

/** What `odds` and `simulate` return. Check `status` first. */
export type Odds<P extends Procedure = Procedure, Measured = P["measures"]> = Refused | Weighed<P, Measured>;

interface Scope<Measured> {
  /** Starts from this point of a run. Add an option's value to see what that option leads to. */
  answers?: readonly Answer[] | undefined;
  /** What to report, in place of the procedure's own measures. */
  measures?: Measured | undefined;
}

export interface OddsOptions<Measured> extends Scope<Measured> {
  /** Rolls and choices to walk before sampling instead. */
  work?: number | undefined;
}

export interface SimulateOptions<Measured> extends Scope<Measured> {
  trials: number;
  seed: Seed;
}

type Found = Method & { measures: unknown };

/** The odds of a procedure's results: exact, or past the limit on work, sampled with a stated error. */
export function odds<P extends Procedure, Measured extends Measures<OutcomeOf<P>> | P["measures"] = P["measures"]>(
  procedure: P,
  input: InputOf<P>,
  options: OddsOptions<Measured> = {},
): Odds<P, Measured> {
  return oddsOfParsed(procedure, inputFor(procedure, input), options);
}

/** `odds`, for input that has already been validated. */
export function oddsOfParsed<
  P extends Procedure,
  Measured extends Measures<OutcomeOf<P>> | P["measures"] = P["measures"],
>(procedure: P, input: ParsedInputOf<P>, options: OddsOptions<Measured> = {}): Odds<P, Measured> {
  const refused = refusedBy(procedure, input);
  if (refused) return refused;
  const { answers, work = LIMITS.work } = options;
  const measures = (options.measures ?? procedure.measures) as Measures<never>;
  // Answers follow every roll of the rule, so none may be skipped.
  const plan = procedure.plan(input, answers?.length ? undefined : measures);
  const from = answers?.length ? sit(procedure, plan, { answers }) : START;
  const rule = (table: Table<unknown>): unknown => procedure.run(plan, table);
  const tally = tallyOf(measures);
  // A roll that is half thrown has no distribution of its own.
  const exact = from.unfinished.length === 0 && branches(rule, tally.add, { left: work }, from.settled);
  const found: Found = exact
    ? { method: "exact", measures: tally.summaries() }
    : sampleInstead(rule, from, measures, work);
  return weighed(procedure, plan, found);
}

function sampleInstead(
  rule: (table: Table<unknown>) => unknown,
  from: Position,
  measures: Measures<never>,
  work: number,
): Found {
  const tally = tallyOf(measures);
  const sampler = new Sampler("odds", from);
  let trials = 0;
  for (let left = work; trials < FALLBACK_TRIALS.most && (left > 0 || trials < FALLBACK_TRIALS.least); trials++) {
    tally.add(rule(sampler.fresh()), 1);
    left -= sampler.asked;
  }
  return { ...sampledIn(trials), measures: tally.summaries() };
}

/** Rolls a procedure many times from a seed, and tallies the results in constant memory. */
export function simulate<P extends Procedure, Measured extends Measures<OutcomeOf<P>> | P["measures"] = P["measures"]>(
  procedure: P,
  input: InputOf<P>,
  options: SimulateOptions<Measured>,
): Odds<P, Measured> {
  const { answers, trials, seed } = options;
  checkWhole("trials", trials, 1, LIMITS.trials);
  const parsed = inputFor(procedure, input);
  const refused = refusedBy(procedure, parsed);
  if (refused) return refused;
  const plan = procedure.plan(parsed);
  const from = answers?.length ? sit(procedure, plan, { answers }) : START;
  const tally = tallyOf((options.measures ?? procedure.measures) as Measures<never>);
  const sampler = new Sampler(seed, from);
  let trial = from === START ? rollTrails((table) => procedure.run(plan, table), sampler.dice, tally, trials) : 0;
  for (; trial < trials; trial++) tally.add(procedure.run(plan, sampler.fresh()), 1);
  return weighed(procedure, plan, { ...sampledIn(trials), measures: tally.summaries() });
}

function weighed<P extends Procedure, Measured>(procedure: P, plan: unknown, found: Found): Weighed<P, Measured> {
  let preview: unknown;
  return {
    status: "done",
    ...found,
    // Worked out when first read, since a sweep or a bot that wants only chances never reads it.
    get preview() {
      preview ??= procedure.preview?.(plan);
      return preview;
    },
  } as Weighed<P, Measured>;
}
