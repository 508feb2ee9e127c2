// Shared by the Earthdawn tests. Every talent of the test magician is step 8, which is 2d6.
import { odds, parse, play } from "../src/index.ts";
import { casterSchema } from "../src/systems/earthdawn/index.ts";

export const dart = {
  id: "dart",
  name: "Dart",
  discipline: "wizard",
  circle: 1,
  threads: 0,
  reattuningDifficulty: 9,
  duration: "1 round",
  effect: "Willforce+2",
  castingDifficulty: "target Spell Defense",
  damage: true,
  armor: "mystic",
};

export const ward = {
  id: "ward",
  name: "Ward",
  discipline: "wizard",
  circle: 1,
  threads: 2,
  weavingDifficulty: 6,
  reattuningDifficulty: 9,
  duration: "Rank+2 rounds",
  castingDifficulty: 7,
};

export function matrixOf(spell, kind = "standard", rank = 3) {
  return { kind, rank, spells: spell ? [spell] : [] };
}

export function magician(changes = {}) {
  return parse(casterSchema, {
    name: "Scholar",
    circle: 3,
    perceptionStep: 5,
    willpowerStep: 6,
    spellDefense: 7,
    mysticArmor: 2,
    spellcasting: { rank: 3 },
    threadWeaving: { rank: 3 },
    readMagic: { rank: 3 },
    grimoire: [dart, ward],
    matrices: [matrixOf(dart), matrixOf(ward)],
    ...changes,
  });
}

function pairOf(total) {
  return [Math.ceil(total / 2), Math.floor(total / 2)];
}

/** Faces that give each total in turn on 2d6, from 2 to 22. */
export function rolling(...totals) {
  return totals.flatMap((total) => {
    if (total <= 10) return [pairOf(total)];
    if (total > 16) return [[6, 6], pairOf(total - 12)];
    const [first, bonus] = pairOf(total - 6);
    return [[6, first], [bonus]];
  });
}

export function played(procedure, input, answers = []) {
  const result = play(procedure, input, { answers });
  if (result.status !== "done") throw new Error(JSON.stringify(result.refusals ?? result.question));
  return result;
}

/** The caster that a procedure leaves, with 2d6 showing each total in turn. */
export function after(procedure, input, ...totals) {
  return played(procedure, input, rolling(...totals)).outcome.caster;
}

export function refusalsOf(procedure, input) {
  return play(procedure, input).refusals ?? [];
}

export function refusedUnder(procedure, input) {
  return refusalsOf(procedure, input).map(({ rule }) => rule);
}

export function previewOf(procedure, input) {
  return play(procedure, input).preview;
}

export function measured(procedure, input) {
  const found = odds(procedure, input);
  if (found.method !== "exact") throw new Error(JSON.stringify(found.refusals ?? found.method));
  return found.measures;
}

/** By brute force: the chance that exploding dice sum to at least `total`, Rule of One aside. */
export function reaches([sides, ...rest], total) {
  if (total <= 0) return 1;
  if (sides === undefined) return 0;
  let ways = reaches([sides, ...rest], total - sides);
  for (let face = 1; face < sides; face++) ways += reaches(rest, total - face);
  return ways / sides;
}

export function twoSixesReach(total) {
  return reaches([6, 6], total);
}
