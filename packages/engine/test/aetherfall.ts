import { expect } from "vitest";
import { odds, parse, play } from "../src/index.ts";
import { cast, sheetView } from "../src/systems/aetherfall/index.ts";

/** The invented spell of the worked examples. */
export const SPELL = {
  id: "test/spark",
  name: "Spark",
  school: "Warding",
  time: 2,
  exhaustion: { weak: 3, standard: 5, strong: 8, spectacular: 12 },
};

export const RITUAL = { ...SPELL, time: 30, ritual: true };

/** A backlash roll that no rate reaches. */
export const SAFE = [100];

export function costing(weak, standard, strong, spectacular) {
  return { ...SPELL, exhaustion: { weak, standard, strong, spectacular } };
}

/** Target 54, 36 EP and 28 HP. */
export function scholar(changes = {}) {
  const { id, name, school } = SPELL;
  return { name: "Scholar", attributes: { PW: 2 }, skill: 2, spells: [{ id, name, school }], ...changes };
}

/** Target 64, 36 EP and 28 HP. */
export function wild(changes = {}) {
  return { name: "Wild caster", path: "wild", attributes: { PW: 2 }, skill: 2, schools: ["Warding"], ...changes };
}

/** Plays a procedure to its end on exactly these answers. */
export function finish(procedure, input, ...answers) {
  const played = play(procedure, input, { answers });
  expect(played.refusals ?? played.question).toBeUndefined();
  return { ...played.outcome, log: played.log, preview: played.preview };
}

export function casting(caster, answers, more = {}) {
  return finish(cast, { caster, spell: SPELL, ...more }, ...answers);
}

/** The question that a cast asks after these answers. */
export function asked(caster, answers, more = {}) {
  return play(cast, { caster, spell: SPELL, ...more }, { answers }).question;
}

export function oddsOf(caster, more = {}, answers = []) {
  return odds(cast, { caster, spell: SPELL, ...more }, { answers }).measures;
}

/** The ids of the rules that forbid something. */
export function refusedFor(procedure, input) {
  return (play(procedure, input).refusals ?? []).map(({ rule }) => rule);
}

export function figures(caster, more = {}) {
  return sheetView.of(parse(sheetView.input, { caster, ...more }));
}
