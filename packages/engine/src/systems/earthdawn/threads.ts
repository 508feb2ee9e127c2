import type { Refusal } from "../../core/procedure.ts";
import { type Roll, remembered } from "../../core/roll.ts";
import { askFor, type Casting, methodParts, type Route } from "./methods.ts";
import { figureOf } from "./stat-line.ts";
import { meanOf, testOf } from "./step-rolls.ts";
import { EXCELLENT } from "./success-levels.ts";
import { type Step, stepOf, weavingParts } from "./talents.ts";
import type { Edition, Tactic } from "./vocabulary.ts";

/** All that decides how one magician's weaving of one spell goes. */
export interface Loom {
  step: Step;
  /** The difficulty of one thread. */
  difficulty: number;
  edition: Edition;
}

function difficultyOf({ weavingDifficulty, spell }: Casting): number | null {
  return weavingDifficulty ?? figureOf(spell.weavingDifficulty);
}

export function threadFigureRefusals(casting: Casting, route: Route): Refusal[] {
  const { name, threads, weavingDifficulty } = casting.spell;
  if (route.threads === null) return [askFor(name, "threads", threads)];
  return route.missing > 0 && difficultyOf(casting) === null
    ? [askFor(name, "weaving difficulty", weavingDifficulty)]
    : [];
}

export function loomOf(casting: Casting, route: Route): Loom {
  const { edition } = casting.switches;
  const step = stepOf(
    [...weavingParts(casting.caster, casting.spell.discipline), ...methodParts(casting, route)],
    edition,
  );
  return { step, difficulty: difficultyOf(casting) ?? 1, edition };
}

const weavingRoll = remembered((step: number, difficulty: number, edition: Edition, declared: number, more: boolean) =>
  testOf({ step, difficulty: difficulty * declared, edition }, (grade) => {
    if (grade === 0) return 0;
    return more && grade >= EXCELLENT ? declared + 1 : declared;
  }),
);

/** One round's Thread Weaving Test, read as the threads that it weaves (ED-R9, ED-R10). */
export function weavingTest({ step, difficulty, edition }: Loom, declared: number, missing: number): Roll<number> {
  return weavingRoll(step.total, difficulty, edition, declared, missing > declared);
}

/** The mean of `worth` over the threads that a test leaves missing. */
export function weighTest(loom: Loom, declared: number, missing: number, worth: (left: number) => number): number {
  return meanOf(weavingTest(loom, declared, missing), (gained) => worth(missing - gained));
}

/** The numbers of threads that a tactic may try for. */
export function declarable(tactic: Tactic, missing: number): number[] {
  if (tactic === "best") return Array.from({ length: missing }, (_, index) => index + 1);
  return [tactic === "singly" ? 1 : missing];
}

export interface Pace {
  declared: number;
  /** The mean rounds of weaving left. It is infinite where the chance is too small for a number to hold. */
  rounds: number;
}

/** With no deadline: for 0 missing threads and up, how many to try for so as to finish soonest on average. */
export function pacesOf(loom: Loom, tactic: Tactic, threads: number): Pace[] {
  const paces: Pace[] = [{ declared: 0, rounds: 0 }];
  for (let missing = 1; missing <= threads; missing++) {
    const options = declarable(tactic, missing).map((declared) => {
      const progress = weighTest(loom, declared, missing, (left) => Number(left < missing));
      const after = weighTest(loom, declared, missing, (left) => paces[left]?.rounds ?? 0);
      return { declared, rounds: (1 + after) / progress };
    });
    paces.push(options.reduce((best, option) => (option.rounds < best.rounds ? option : best)));
  }
  return paces;
}

/** A mean as plain data, with null for one too large to hold. */
export function finite(mean: number): number | null {
  return Number.isFinite(mean) ? mean : null;
}

/** The mean rounds from now to the end of the casting round. */
export function roundsToCast(loom: Loom, tactic: Tactic, missing: number): number {
  return (pacesOf(loom, tactic, missing)[missing] as Pace).rounds + 1;
}
