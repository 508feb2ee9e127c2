import { describe, expect, it } from "vitest";
import { mage, spellOf } from "../../../test/niyala-table.ts";
import { branches } from "../../core/branches.ts";
import { parse } from "../../core/errors.ts";
import { forecast } from "../../core/forecast.ts";
import { cast } from "./cast.ts";
import { untilBurn, untilCalamity } from "./series.ts";

describe("a run of casts", () => {
  it("gives the exact chance of a calamity within five more", () => {
    // From Tally 18 at 6 a cast, successes land at 24, 30, 36, 42 and 48, where 2d6 must stay under 8, 7 and 6.
    const clear = [1, 1, 1, 21 / 36, (21 * 15) / 36 ** 2, (21 * 15 * 10) / 36 ** 3];
    const p = 160 / 216;
    const none = [1, 5, 10, 10, 5, 1].reduce((all, ways, n) => all + ways * p ** n * (1 - p) ** (5 - n) * clear[n], 0);
    const found = forecast(untilCalamity, { caster: mage({ tally: 18 }), spell: spellOf({ cost: 6 }) }, { casts: 5 });
    expect(found.method).toBe("exact");
    expect(found.steps[4].risks.calamity).toBeCloseTo(1 - none, 12);
  });

  // Every path of the real cast, with nothing merged but whole casters.
  function chanceOfUnstable(input, casts) {
    let now = new Map([[JSON.stringify(input.caster), 1]]);
    for (let step = 0; step < casts; step++) {
      const next = new Map();
      for (const [state, weight] of now) {
        const attempt = { ...input, caster: JSON.parse(state) };
        const add = ({ caster }, chance) => {
          const key = JSON.stringify({ ...caster, echoes: [], injury: 0 });
          next.set(key, (next.get(key) ?? 0) + weight * chance);
        };
        const plan = cast.plan(attempt);
        if (attempt.caster.calamities.unstableMagery || cast.refusals(attempt).length > 0) add(attempt, 1);
        else branches((table) => cast.run(plan, table), add);
      }
      now = next;
    }
    return [...now].reduce(
      (all, [state, weight]) => all + (JSON.parse(state).calamities.unstableMagery ? weight : 0),
      0,
    );
  }

  it.each([
    ["calamities stack", {}],
    ["a new day starts", { clock: 86_400 - 3 }],
    ["a ritual wears off", { clock: 0, rituals: [3], tally: 0 }],
    ["materials run out", { hands: [{ name: "Salt", count: 3 }] }],
  ])("merges states without changing the odds when %s", (_, changes) => {
    const input = parse(cast.input, {
      caster: mage({ tally: 35, ...changes }),
      spell: spellOf({ cost: 7, materials: ["Salt"] }),
    });
    const found = forecast(untilBurn, input, { casts: 4 });
    expect(found.method).toBe("exact");
    expect(found.steps[3].risks.unstableMagery).toBeGreaterThan(0.01);
    expect(found.steps[3].risks.unstableMagery).toBeCloseTo(chanceOfUnstable(input, 4), 10);
  });

  it("stays exact all the way to the burn", () => {
    const found = forecast(untilBurn, { caster: mage(), spell: spellOf({ cost: 4, duration: "1 minute" }) });
    expect(found.method).toBe("exact");
    expect(found.steps.at(-1).risks.burn).toBeCloseTo(1, 6);
  });
});
