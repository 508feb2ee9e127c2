import { odds, parse } from "../../src/index.ts";
import { learn, planner, stepTest } from "../../src/systems/earthdawn/index.ts";
import type { Kinds } from "./kind.ts";

const spell = { id: "spell", name: "Spell", discipline: "wizard", circle: 1, castingDifficulty: 2 } as const;

function done<Result extends { status: string }>(result: Result): Extract<Result, { status: "done" }> {
  if (result.status !== "done") throw new Error(JSON.stringify(result));
  return result as Extract<Result, { status: "done" }>;
}

export const kinds: Kinds = {
  "earthdawn-test": ({ edition, step, difficulty }) => ({
    success: done(odds(stepTest, { step, difficulty, switches: { edition } })).measures.success.chance,
  }),

  "earthdawn-weave"({ step, difficulty, threads, rounds }) {
    const caster = { name: "Weaver", threadWeaving: { step } };
    const input = parse(planner.input, { caster, spell: { ...spell, threads, weavingDifficulty: difficulty }, rounds });
    return { woven: done(planner.of(input)).plans.singly.woven.at(-1) };
  },

  "earthdawn-learn"({ circle, readStep, spellcastingStep, teacherRank }) {
    const caster = { name: "Student", readMagic: { step: readStep }, spellcasting: { step: spellcastingStep } };
    return { learned: done(odds(learn, { caster, spell: { ...spell, circle }, teacherRank })).measures.learned.chance };
  },
};
