import { expect } from "vitest";
import { odds, parse, play } from "../src/index.ts";
import { cast, sheet } from "../src/systems/iron-and-aether/index.ts";

/** Level 5: proficiency 3, 25 Mana, 30 Health and Save DR 17. Willpower is 3d10 + 4. */
export const mage = { level: 5, abilities: { int: 4 } };

export function spellOf(fields = {}, cost = 2) {
  return {
    id: "spell",
    name: "Spell",
    mana: { text: String(cost), cost },
    time: { text: "3.5s", seconds: 3.5 },
    range: { text: "20m", metres: 20 },
    ...fields,
  };
}

export const burn = { damage: { text: "Burn" } };
export const reflex = { save: { text: "Reflex", options: ["reflex"] } };
export const minute = { duration: { text: "1 minute", seconds: 60 } };

export const tables = {
  misfires: [
    { from: 1, to: 50, effect: "Taller or shorter.", either: ["Up", "Down"], rolls: [{ dice: "1d6", label: "Days" }] },
    { from: 51, to: 60, effect: "They dance.", save: true },
    { from: 61, to: 80, effect: "Health drops to 0.", change: "no-health" },
    { from: 81, to: 90, effect: "Mana returns.", affects: "caster", change: "full-mana" },
    { from: 91, to: 100, effect: "Roll twice more.", affects: "nobody", again: 2 },
  ],
};

/** Plays to the end on exactly these answers. */
export function done(procedure, input, ...answers) {
  const played = play(procedure, { caster: mage, ...input }, { answers });
  expect(played.refusals ?? played.question ?? "done").toBe("done");
  return { ...played.outcome, preview: played.preview, log: played.log };
}

export function casting(spell, options = {}, ...answers) {
  return done(cast, { spell, ...options }, ...answers);
}

export function refusals(procedure, input) {
  return play(procedure, { caster: mage, ...input }).refusals ?? [];
}

export function barredBy(procedure, input) {
  return refusals(procedure, input).map(({ rule }) => rule);
}

export function exact(procedure, input, options?) {
  const found = odds(procedure, { caster: mage, ...input }, options);
  expect(found.refusals ?? found.method).toBe("exact");
  return { ...found.measures, preview: found.preview };
}

export function look(view, input) {
  return view.of(parse(view.input, { caster: mage, ...input }));
}

export function sheetOf(caster) {
  return look(sheet, { caster });
}

export function eventsOf({ log }, kind) {
  return log.filter(({ event }) => event?.kind === kind).map(({ event }) => event);
}
