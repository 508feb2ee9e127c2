import { describe, expect, it } from "vitest";
import {
  barredBy,
  burn,
  casting,
  done,
  eventsOf,
  exact,
  mage,
  minute,
  spellOf,
  tables,
} from "../../../test/iron-and-aether.ts";
import { begin, cast, complete, countered, interrupt, misfire, rest, takeHit, wait, watch } from "./index.ts";

const focus = (name) => spellOf({ ...minute, name, concentration: true });
const names = ({ running }) => running.map(({ charge }) => charge.name);
const begun = (options = {}) => done(begin, { spell: spellOf({}, 6), ...options }).caster;
const LOW = [1, 1, 1];
const HIGH = [10, 10, 10];

describe("a cast in progress", () => {
  it("IA-R6 Mana is paid on completion, so a broken cast costs none", () => {
    const caster = begun({ slowBy: 1 });
    expect(done(complete, { caster, spell: spellOf({}, 6) }).caster).toMatchObject({ mana: 20, casting: null });
    const lost = done(interrupt, { caster }).caster;
    expect(casting(spellOf({}, 1), { caster: lost }).caster.mana).toBe(24);
    expect(barredBy(complete, { caster: lost, spell: spellOf() })).toEqual(["IA-R6"]);
  });

  it("IA-22 any other action ruins it, and waiting does not", () => {
    const caster = begun();
    expect(casting(spellOf(), { caster }).caster.casting).toBeNull();
    expect(done(rest, { caster }).caster.casting).toBeNull();
    expect(done(wait, { caster }).caster.casting.secondsLeft).toBe(0.5);
  });

  it("IA-23 its aim is settled only on completion", () => {
    const spell = spellOf(burn);
    const played = done(complete, { caster: begun({ spell }), spell, targets: [{ name: "Wolf" }] }, LOW);
    expect(eventsOf(played, "damage")).toMatchObject([{ name: "Wolf", damage: 7 }]);
  });

  it("IA-24 IA-R14 the Attack of Opportunity comes at the start, and can break it", () => {
    const played = done(begin, { spell: spellOf(), enemyInMelee: true });
    expect(eventsOf(played, "provoked")).toHaveLength(1);
    expect(done(takeHit, { caster: played.caster, damage: 7 }, LOW)).toMatchObject({
      castLost: true,
      caster: { casting: null },
    });
  });
});

describe("concentration", () => {
  const sustaining = casting(focus("First")).caster;

  it("IA-E8 IA-39 IA-40 final damage 7 calls for Willpower against 14, and failing ends the spell", () => {
    const hit = { caster: sustaining, damage: 10, defence: 3 };
    expect(done(takeHit, hit, [4, 3, 3]).caster).toMatchObject({ health: 23, running: [{ key: 1 }] });
    expect(done(takeHit, hit, [3, 3, 3]).caster.running).toEqual([]);
    // 3d10 totals 9 or less on C(9, 3) throws in 1000.
    expect(exact(takeHit, hit).spellLost.chance).toBeCloseTo(0.084, 12);
  });

  it("IA-R15 a cast and a sustained spell each get a save, and no damage means none", () => {
    const caster = begun({ caster: sustaining });
    expect(done(takeHit, { caster, damage: 7 }, LOW, HIGH)).toMatchObject({ castLost: true, spellLost: false });
    expect(done(takeHit, { caster, damage: 7 }, HIGH, LOW)).toMatchObject({ castLost: false, spellLost: true });
    expect(done(takeHit, { caster, damage: 7, defence: 7 }).caster.casting).not.toBeNull();
  });

  it("IA-R16 a spell that needs no Concentration leaves the sustained one running", () => {
    const { caster } = done(cast, { caster: sustaining, spell: spellOf({ ...minute, name: "Second" }) });
    expect(names(caster)).toEqual(["First", "Second"]);
  });

  it("IA-41 IA-R16 a second Concentration spell ends the first, once it is completed", () => {
    const caster = begun({ caster: sustaining, spell: focus("Second") });
    expect(names(caster)).toEqual(["First"]);
    const played = done(complete, { caster, spell: focus("Second") });
    expect([played.preview.displaces, names(played.caster)]).toEqual(["First", ["Second"]]);
  });

  it("IA-42 an untagged spell runs alongside it", () => {
    expect(names(casting(spellOf(minute), { caster: sustaining }).caster)).toEqual(["First", "Spell"]);
  });
});

describe("Counterspell", () => {
  it("IA-E20 IA-P14 3 Mana stops a 3-Mana spell outright, and the caster of a 6-Mana spell saves at +2", () => {
    const counter = { mana: 3, saveDr: 15 };
    expect(done(countered, { caster: begun({ slowBy: 3 }), ...counter }).castLost).toBe(true);
    expect(done(countered, { caster: begun(), ...counter }, [3, 3, 3]).castLost).toBe(false);
    expect(done(countered, { caster: begun(), ...counter }, [3, 3, 2]).castLost).toBe(true);
    expect(barredBy(countered, { caster: begun(), ...counter, metres: 31 })).toEqual(["IA-P14"]);
  });

  it("IA-R24 cast at another's spell, it is beaten only by a full success", () => {
    const mana = { text: "1+", cost: 1, open: true };
    const spell = spellOf({ procedure: "counter", mana, save: { text: "Willpower", options: ["willpower"] } });
    expect(casting(spell, { mana: 3, rivalCost: 3 }).result).toBe("full");
    expect(casting(spell, { mana: 3, rivalCost: 6 }, [6, 6]).result).toBe("full");
    expect(casting(spell, { mana: 3, rivalCost: 6 }, [6, 7]).result).toBe("none");
  });
});

describe("misfires", () => {
  const tainted = { tables, switches: { misfireFactor: 5 } };
  const effects = (played) => eventsOf(played, "misfire-effect").map(({ effect }) => effect);

  it("IA-99 IA-R41 IA-H2 the chance is the factor times the Mana paid, and off by default", () => {
    expect(exact(cast, { spell: spellOf({}, 4), slowBy: 1, ...tainted }).misfire.chance).toBeCloseTo(0.15, 12);
    expect(exact(cast, { spell: spellOf({}, 4), tables }).misfire.chance).toBe(0);
    expect(casting(spellOf(), tainted, [11]).result).toBe("full");
  });

  it("IA-R42 IA-104 the table replaces the effect, refunds nothing, and uses the caster's Save DR", () => {
    const played = casting(spellOf({ ...burn, ...minute }), tainted, [10], [55], [1]);
    expect(played).toMatchObject({ result: "misfire", damage: 0, caster: { mana: 23, running: [] } });
    expect(eventsOf(played, "misfire-effect")).toMatchObject([{ effect: "They dance.", saveDr: 17 }]);
  });

  it("IA-100 IA-101 an interrupted or countered cast misfires only at the GM's call", () => {
    const counter = { caster: begun(), tables, mana: 6, saveDr: 10 };
    expect(effects(done(countered, counter))).toEqual([]);
    expect(effects(done(countered, { ...counter, misfire: true }, [85]))).toEqual(["Mana returns."]);
    expect(effects(done(interrupt, { caster: begun(), tables, misfire: true }, [85]))).toEqual(["Mana returns."]);
  });

  it("IA-102 IA-103 a coin picks between the caster and all the targets", () => {
    expect(done(misfire, { tables }, [70], [1]).caster.health).toBe(0);
    const played = done(misfire, { tables }, [70], [2]);
    expect(played.caster.health).toBeUndefined();
    expect(played.log.map(({ text }) => text)).toContain("Every target of the spell");
    const dropped = 0.1 + 0.1 * (1 - (8 / 9) ** 2);
    expect(exact(misfire, { tables }).health.spread[0].chance).toBeCloseTo(dropped, 12);
  });

  it("IA-S6 a coin picks between a row's two outcomes", () => {
    const picked = (face) => done(misfire, { tables }, [1], [1], [face], [4]).log.at(-2).text;
    expect([1, 2].map(picked)).toEqual(["Up", "Down"]);
  });

  it("rolls twice more on the last row, which it then ignores", () => {
    const played = done(misfire, { caster: { ...mage, mana: 0 }, tables }, [100], [95], [85], [55], [2]);
    expect(effects(played)).toEqual(["Roll twice more.", "Mana returns.", "They dance."]);
    expect(played.caster.mana).toBe(25);
  });
});

describe("being noticed", () => {
  it("IA-11 IA-12 a spellcaster names the spell, and anyone else needs Arcana against the GM's DR", () => {
    expect(done(watch, { watcher: { spellcaster: true } }).result).toBe("identified");
    expect([[4], [3]].map((faces) => done(watch, { dr: 6 }, faces).result)).toEqual(["identified", "noticed"]);
  });

  it("IA-13 Sleight of Hand is opposed by Perception or Arcana", () => {
    const watcher = { hears: false, spellcaster: true, arcana: { proficiency: 1, ability: 5 } };
    expect(done(watch, { sleightOfHand: {}, watcher }, [4, 3]).result).toBe("unaware");
    expect(done(watch, { sleightOfHand: {}, watcher: { ...watcher, uses: "arcana" } }, [4, 3]).result).toBe(
      "identified",
    );
  });

  it("IA-14 IA-R13 each sense that reaches the caster must be beaten, and a tie goes to the watcher", () => {
    const watcher = { spellcaster: true };
    expect(done(watch, { sleightOfHand: {}, watcher }).result).toBe("identified");
    const both = { sleightOfHand: {}, beguilement: {}, watcher };
    expect(done(watch, both, [4, 3], [4, 4]).result).toBe("identified");
    expect(exact(watch, both).result.chances.unaware).toBeCloseTo((15 / 36) ** 2, 12);
  });
});
