import { loadSpellbook } from "@grimoire/content";
import { InputError, odds, parse, play } from "@grimoire/engine";
import { loadSystem, SYSTEM_IDS } from "@grimoire/engine/systems";
import fc from "fast-check";
import { expect, it } from "vitest";
import * as z from "zod";
import { expectAgreement, frozen } from "../../../../../packages/content/test/promises.ts";
import { applied, newSeat } from "./seat";

/** Values that a JSON Schema allows. Numbers are small and most optional fields are left out, as in real play. */
function allowedBy(schema, given = {}) {
  const { type, minimum = -9, maximum = 99, minItems = 0, maxItems = 9, required = [] } = schema;
  if ("const" in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const either = schema.anyOf ?? schema.oneOf;
  if (either) return fc.oneof(...either.map((each) => allowedBy(each, given)));
  if (type === "integer" || type === "number") {
    const min = Math.ceil(Math.max(minimum, Math.min(-2, maximum)));
    return fc.oneof(...[1, 20].map((span) => fc.integer({ min, max: Math.floor(Math.min(maximum, min + span)) })));
  }
  if (type === "array") {
    return fc.array(allowedBy(schema.items, given), {
      minLength: minItems,
      maxLength: Math.min(maxItems, minItems + 2),
    });
  }
  if (type !== "object") return { boolean: fc.boolean(), string: fc.constant("Word") }[type] ?? fc.constant(null);
  const fields = Object.entries(schema.properties ?? {}).map(([key, field]) => {
    const value = given[key] ?? allowedBy(field, given);
    return [key, required.includes(key) ? value : fc.oneof({ weight: 7, arbitrary: fc.constant(undefined) }, value)];
  });
  return fc.record(Object.fromEntries(fields));
}

/** Any procedure with any options. They come from its own schema, so a new procedure is covered unasked. */
function actionsIn(system, entries, start) {
  const switches = parse(system.switches, {});
  const castable = entries.filter((entry) => system.outlook(start, entry, switches).refusals.length === 0);
  const spell = fc.oneof(
    ...[entries, castable, castable.slice(0, 2)].flatMap((from) => (from.length > 0 ? [fc.constantFrom(...from)] : [])),
  );
  const actions = Object.entries(system.procedures).map(([name, { input }]) => {
    const { properties, required } = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
    const options = Object.entries(properties).filter(([key]) => !(key in start) && key !== "tables");
    const given = { spell, spells: fc.array(spell, { maxLength: 3 }), caster: fc.constant(start.caster) };
    const arbitrary = fc.record({
      name: fc.constant(name),
      options: allowedBy({ type: "object", properties: Object.fromEntries(options), required }, given),
      seed: fc.nat(),
    });
    return { arbitrary, weight: required?.includes("spell") ? 3 : 1 };
  });
  return fc.array(fc.oneof(...actions), { minLength: 60, maxLength: 60 });
}

function attempt(procedure, input, seed) {
  try {
    return play(procedure, input, { seed });
  } catch (error) {
    if (error instanceof InputError) return { status: "refused" };
    throw error;
  }
}

function finiteOnly(key, value) {
  if (typeof value === "number" && !Number.isFinite(value)) expect.fail(`${key} is ${value}`);
  return value;
}

it.each(SYSTEM_IDS)("%s keeps its promises through any run of allowed and forbidden actions", async (id) => {
  const system = await loadSystem(id);
  const { entries, tables } = await loadSpellbook(id);
  const reached = { done: 0, refused: 0, changed: 0, weighed: 0 };
  let serial = 0;
  const act = (seat, action) => applied(seat, action, { tab: "one", serial: ++serial, at: serial });

  function playOut(start, actions) {
    let seat = newSeat({ id, system: id, sheet: start, switches: {} });
    const sheets = [JSON.stringify(start)];
    for (const { name, options, seed } of actions) {
      // Parsing copies its input, so both the sheet and the copy are frozen against a rule that changes them.
      const declared = system.procedures[name];
      const procedure = { ...declared, plan: (input) => declared.plan(frozen(input)) };
      const before = frozen(seat.sheet);
      const input = { ...options, ...before, tables };
      const run = attempt(procedure, input, seed);
      reached[run.status]++;
      expect(JSON.stringify(run, finiteOnly)).not.toMatch(/undefined|NaN|\[object/);
      if (run.status === "refused") {
        expect(run.outcome).toBeUndefined();
        continue;
      }

      if (run.answers.length > 0 && seed % 2 === 0) {
        // From the start, or from one of the pauses that real dice would have made.
        const answers = run.answers.slice(0, (seed / 2) % run.answers.length);
        expectAgreement(declared, input, odds(declared, input, { answers, work: 20_000 }), answers);
        reached.weighed++;
      }

      const after = Object.fromEntries(
        Object.keys(start).map((key) => [key, key in run.outcome ? run.outcome[key] : before[key]]),
      );
      seat = act(seat, { kind: "step", title: name, before, after, run });
      expect(seat.sheet).toEqual(after);
      // The schema bounds every pool and count, so nothing is negative that cannot be.
      const saved = JSON.stringify(seat.sheet);
      expect(parse(system.sheet, JSON.parse(saved))).toEqual(after);
      if (saved !== sheets.at(-1)) reached.changed++;
      sheets.push(saved);
    }

    for (const step of seat.steps.toReversed()) {
      seat = act(seat, { kind: "undo", step });
      expect(JSON.stringify(seat.sheet)).toBe(sheets[step.index]);
    }
    expect(seat.done).toBe(0);
    for (const step of seat.steps) {
      seat = act(seat, { kind: "redo", step });
      expect(JSON.stringify(seat.sheet)).toBe(sheets[step.index + 1]);
    }
    expect(seat.done).toBe(sheets.length - 1);
  }

  for (const [seed, template] of system.templates.entries()) {
    const start = parse(system.sheet, template.sheet);
    const property = fc.property(actionsIn(system, entries, start), (actions) => playOut(start, actions));
    fc.assert(property, { seed, numRuns: 3, endOnFailure: true, includeErrorInReport: true });
  }
  for (const [what, times] of Object.entries(reached)) expect(times, what).toBeGreaterThanOrEqual(10);
});
