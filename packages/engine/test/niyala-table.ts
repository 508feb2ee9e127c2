import { odds, parse, play } from "../src/index.ts";
import { cast, casterSchema, sheet } from "../src/systems/niyala/index.ts";
import { viewed } from "./viewed.ts";

/** Skill 12 with one tweak slot. */
export function mage(changes = {}) {
  return parse(casterSchema, { iq: 14, will: 12, defaultLevel: 3, ...changes });
}

export function spellOf(form = {}, name = "Spark", discipline = "thermal") {
  return { id: name.toLowerCase(), name, discipline, forms: [{ name, cost: 5, ...form }] };
}

/** Faces of `count` d6 that add up to `total`. */
export function dice(total, count = 3) {
  return Array.from({ length: count }, (_, index) => Math.floor((total + index) / count));
}

/** Plays to the end on exactly these answers. A bare number is a total of 3d6. */
export function played(procedure, input, ...answers) {
  const result = play(procedure, input, {
    answers: answers.map((each) => (typeof each === "number" ? dice(each) : each)),
  });
  if (result.status !== "done") throw new Error(JSON.stringify(result.refusals ?? result.question));
  return { ...result.outcome, preview: result.preview, log: result.log.map(({ text }) => text).join("\n") };
}

export function casting(form, options, ...answers) {
  return played(cast, { caster: mage(), spell: spellOf(form), ...options }, ...answers);
}

/** A caster who has just cast this form with a margin of 2. */
export function running(form, options = {}) {
  return casting({ duration: "1 minute", ...form }, options, 10).caster;
}

export function weighed(form, options = {}) {
  const found = odds(cast, { caster: mage(), spell: spellOf(form), ...options });
  if (found.status !== "done") throw new Error(JSON.stringify(found.refusals));
  return found;
}

export function refusing(procedure, input) {
  return (play(procedure, input).refusals ?? []).map(({ rule }) => rule);
}

export function castRefusals(form, options = {}) {
  return refusing(cast, { caster: mage(), spell: spellOf(form), ...options });
}

export function sheetOf(caster) {
  return viewed(sheet, { caster });
}
