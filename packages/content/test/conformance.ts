import { odds, parse, play } from "@grimoire/engine";
import { describe, expect, it } from "vitest";
import { expectAgreement, frozen } from "./promises.ts";

function citedIn(value): string[] {
  return [...JSON.stringify(value).matchAll(/"rule":"([^"]*)"/g)].map((match) => match[1]);
}

function expectWholeRolls(procedure, input) {
  // The tally normalises, so the sum is checked on each roll that the rule really makes.
  const seen = new Set();
  const watched = {
    ...procedure,
    run: (plan, table) =>
      procedure.run(plan, {
        ...table,
        roll(roll, label) {
          seen.add(roll);
          return table.roll(roll, label);
        },
      }),
  };
  for (const seed of [1, 2, 3, 4]) play(watched, input, { seed });
  for (const roll of seen) expect(roll.distribution().chances.reduce((a, b) => a + b, 0)).toBeCloseTo(1, 10);
}

function expectReplays(system, procedure, input, seed, ruleIds) {
  const whole = play(procedure, input, { seed });
  expect(whole.status).toBe("done");
  expect(JSON.parse(JSON.stringify(whole))).toEqual(whole);
  expect(play(procedure, input, { answers: whole.answers })).toEqual(whole);
  expect(whole.log.map(({ text }) => text).join(" ")).not.toMatch(/undefined|NaN|\[object/);
  expect(citedIn(whole).filter((id) => !ruleIds.has(id))).toEqual([]);
  for (const [key, schema] of Object.entries(system.sheet.shape)) {
    if (key in whole.outcome) expect(parse(schema, whole.outcome[key])).toEqual(whole.outcome[key]);
  }
  for (let length = 0; length < whole.answers.length; length++) {
    const answers = whole.answers.slice(0, length);
    expect(play(procedure, input, { answers }).status).toBe("paused");
    expect(JSON.stringify(play(procedure, input, { answers, seed }))).toBe(JSON.stringify(whole));
  }
}

/**
 * Holds a system to what every system promises. `examples` gives allowed inputs for each procedure, and between them
 * they must use every entry. Inputs are frozen, so a rule that changes one throws.
 */
export function proveSystem(system, { entries, rules }, examples: Record<string, object[]>) {
  const ruleIds = new Set(rules.map(({ id }) => id));

  describe(`${system.id} keeps the engine's promises`, () => {
    it("has examples of every procedure and every entry", () => {
      const exercised = Object.keys(examples).filter((name) => examples[name].length > 0);
      expect(exercised.sort()).toEqual(Object.keys(system.procedures).sort());
      const used = new Set(Object.values(examples).flatMap((inputs) => inputs.map((input) => input.spell?.id)));
      expect(entries.map(({ id }) => id).filter((id) => !used.has(id))).toEqual([]);
    });

    it("has an outlook on every entry for every template", () => {
      const switches = parse(system.switches, {});
      for (const template of system.templates) {
        const sheet = frozen(parse(system.sheet, template.sheet));
        for (const entry of entries) {
          const outlook = system.outlook(sheet, entry, switches);
          expect(
            outlook.bands.reduce((all, band) => all + band.chance, 0),
            entry.id,
          ).toBeCloseTo(1, 10);
          expect(JSON.parse(JSON.stringify(outlook))).toEqual(outlook);
          expect(citedIn(outlook).filter((id) => !ruleIds.has(id))).toEqual([]);
        }
      }
    });

    for (const [name, inputs] of Object.entries(examples)) {
      // Parsing copies its input, so it is the copy that the rule must not change.
      const declared = system.procedures[name];
      const procedure = { ...declared, plan: (input) => declared.plan(frozen(input)) };
      inputs.forEach((input, index) => {
        it(`${name} ${input.spell?.id ?? ""} #${index}`, () => {
          const found = odds(procedure, frozen(input));
          expect(found.refusals ?? []).toEqual([]);
          expect(JSON.parse(JSON.stringify(found))).toEqual(found);
          expectWholeRolls(procedure, input);
          expectAgreement(declared, input, found);
          for (const seed of [index, `${name}${index}`]) expectReplays(system, procedure, input, seed, ruleIds);
        });
      });
    }
  });
}
