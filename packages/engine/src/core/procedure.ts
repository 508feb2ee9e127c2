import type * as z from "zod/mini";
import { parse, reject } from "./errors.ts";
import type { Measures } from "./measures.ts";
import type { Roll } from "./roll.ts";

/** Why the rules forbid something, in plain words. */
export interface Refusal {
  reason: string;
  rule: string;
}

/** What every runner returns when the rules forbid the attempt. */
export interface Refused {
  status: "refused";
  refusals: Refusal[];
}

/** One labelled term of a target or a cost. */
export interface Part {
  label: string;
  value: number;
  rule?: string;
  /** In an outlook: it begins another figure, and is not added to the parts before it. */
  leads?: boolean;
}

/** A target or a cost, with the terms that add up to it. */
export interface Itemised {
  total: number;
  parts: Part[];
}

/** Adds up parts, and leaves out any after the first that changes nothing. */
export function itemise(parts: readonly Part[]): Itemised {
  const sum: Itemised = { total: 0, parts: [] };
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index] as Part;
    sum.total += part.value;
    if (index === 0 || part.value !== 0) sum.parts.push(part);
  }
  return sum;
}

/** One way to answer a choice. Its `value` is the answer. */
export interface Option<T extends string = string> {
  value: T;
  label: string;
  /** What it costs or brings, in a few words. */
  detail?: string;
  rule?: string;
}

/** A decision that the rules leave to the player. */
export interface Choice<T extends string = string> {
  label: string;
  options: readonly Option<T>[];
  /** What the player's tactics would pick. Odds and simulations follow it. */
  suggested: T;
}

/** A sentence for the log, with the rule behind it. */
export interface Line {
  text: string;
  rule?: string;
}

/** All that a rule cannot know by itself. Pausing throws, so a rule must not catch. */
export interface Table<Event> {
  roll<T>(roll: Roll<T>, label: string, rule?: string): T;
  /** A roll that is only read out. Nothing can depend on it, so odds do not branch on it. */
  report(roll: Roll<unknown>, label: string, rule?: string): void;
  choose<T extends string>(choice: Choice<T>): T;
  note(event: Event): void;
}

/** A rule of play, written once. `play`, `odds`, `simulate` and `forecast` all drive it. */
export interface Procedure<
  Schema extends z.ZodMiniType = z.ZodMiniType,
  Outcome = unknown,
  Event = unknown,
  Measured = Measures<never>,
  Preview = unknown,
  Plan = unknown,
> {
  label: string;
  input: Schema;
  refusals(input: z.output<Schema>): Refusal[];
  /**
   * All that is known before a die is rolled. It is worked out once, however many times the rule then runs. With `only`,
   * nothing but those measures will be read, so the rule may skip rolls that cannot change them.
   */
  plan(input: z.output<Schema>, only?: Measures<never>): Plan;
  /** The targets and costs to show beforehand, as plain data. */
  preview?(plan: Plan): Preview;
  run(plan: Plan, table: Table<Event>): Outcome;
  describe(event: Event): Line;
  /** What `odds` and `simulate` report. The first category among them is the odds strip. */
  measures: Measured;
}

/** Infers a procedure's types from its parts. */
export function defineProcedure<
  Schema extends z.ZodMiniType,
  Plan,
  Outcome,
  Event,
  Measured extends Measures<NoInfer<Outcome>>,
  Preview = undefined,
>(
  procedure: Procedure<Schema, Outcome, Event, Measured, Preview, Plan>,
): Procedure<Schema, Outcome, Event, Measured, Preview> {
  return procedure;
}

/** What a procedure takes, as in `InputOf<typeof cast>`. */
export type InputOf<P extends Procedure> = z.input<P["input"]>;
export type ParsedInputOf<P extends Procedure> = z.output<P["input"]>;
/** What a procedure ends with, as in `OutcomeOf<typeof cast>`. */
export type OutcomeOf<P extends Procedure> = ReturnType<P["run"]>;
export type EventOf<P extends Procedure> = Parameters<P["describe"]>[0];
/** The targets and costs that a procedure knows before any roll. */
export type PreviewOf<P extends Procedure> = ReturnType<NonNullable<P["preview"]>>;

/** Validates a runner's first two arguments. */
export function inputFor<P extends Procedure>(procedure: P, input: unknown): ParsedInputOf<P> {
  if (typeof procedure?.run !== "function") reject("procedure", "must be one of a system's procedures, such as cast");
  return parse<P["input"]>(procedure.input, input);
}

export function refusedBy(procedure: Procedure, input: unknown): Refused | undefined {
  const refusals = procedure.refusals(input);
  return refusals.length > 0 ? { status: "refused", refusals } : undefined;
}
