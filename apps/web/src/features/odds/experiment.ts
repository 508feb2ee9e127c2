import type { SystemId } from "@grimoire/engine/systems";
import * as z from "zod/mini";
import { INFO } from "@/systems/registry";

export const VIEWS = { sweep: "Compare", endurance: "Endurance", trial: "Roll it", balance: "List" } as const;
export const MOST_SETUPS = 4;
export const MOST_TRIALS = 10_000_000;
export const MOST_CASTS = 200;
export const FARTHEST = 10_000;
const LONGEST_LINK = 1_000_000;

const name = z.string().check(z.maxLength(200));
const within = (min: number, max: number): z.ZodMiniInt => z.int().check(z.gte(min), z.lte(max));
const named = z.record(name, z.unknown());

const setup = z.object({
  /** A template's id, or a copy of a user's own sheet, so that a link needs nothing of theirs. */
  caster: z.union([name, z.looseObject({ caster: z.looseObject({ name }) })]),
  /** An entry's id, or a whole homebrew entry. */
  spell: z.union([name, z.looseObject({ id: name, name })]),
  /** Values by their path in the procedure's input. House rules are under `switches`. */
  set: named,
});

const schema = z.object({
  system: z.enum(Object.keys(INFO) as SystemId[]),
  rulesVersion: z.int(),
  view: z.enum(Object.keys(VIEWS) as (keyof typeof VIEWS)[]),
  setups: z.array(setup).check(z.minLength(1), z.maxLength(MOST_SETUPS)),
  /** The path of the number that is swept, its span, and the value at which set-ups are laid side by side. */
  dial: name,
  from: within(-FARTHEST, FARTHEST),
  to: within(-FARTHEST, FARTHEST),
  at: within(-FARTHEST, FARTHEST),
  outcome: name,
  series: z._default(name, ""),
  casts: z._default(within(1, MOST_CASTS), 20),
  measure: z._default(name, ""),
  trials: z._default(within(1, MOST_TRIALS), 1_000_000),
  seed: z._default(name, "1"),
});

/** All that the lab shows. It lives in the address, so the address is its link. */
export type Experiment = z.output<typeof schema>;
export type Setup = Experiment["setups"][number];

export function experimentOf(draft: z.input<typeof schema>): Experiment {
  return schema.parse(draft);
}

export function hashOf(experiment: Experiment): string {
  return `#${encodeURIComponent(JSON.stringify(experiment))}`;
}

export function readHash(hash: string): { experiment?: Experiment; problem?: string } {
  if (!hash.startsWith("#%7B") && !hash.startsWith("#{")) return {};
  if (hash.length > LONGEST_LINK) return { problem: "it is over the limit of 1,000,000 characters" };
  let written: unknown;
  try {
    written = JSON.parse(decodeURIComponent(hash.slice(1)));
  } catch {
    return { problem: "it is cut short or damaged" };
  }
  const { data, error } = schema.safeParse(written);
  return data
    ? { experiment: data }
    : { problem: `its "${error.issues[0]?.path.join(".")}" is missing or not allowed` };
}

/** Up to 101 whole values, evenly spaced over a span. */
export function sweptValues({ from, to }: Pick<Experiment, "from" | "to">): number[] {
  const span = Math.abs(to - from);
  const step = Math.max(1, Math.ceil(span / 100));
  return Array.from({ length: Math.floor(span / step) + 1 }, (_, index) => Math.min(from, to) + index * step);
}
