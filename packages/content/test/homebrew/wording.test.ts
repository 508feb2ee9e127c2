import { expect, it } from "vitest";
import { pasted, read } from "./sample.ts";

it.each([
  ["2d6 damage", [["2d6", "damage", false]]],
  [
    "Deals 2D6 + 1 fire damage, and stuns for 1d4 rounds.",
    [
      ["2d6+1", "damage", false],
      ["1d4", "duration", false],
    ],
  ],
  ["Heals 3d8", [["3d8", "healing", false]]],
  ["Heals 1d4 damage", [["1d4", "healing", false]]],
  ["1d4 damage to the target", [["1d4", "damage", false]]],
  ["You take 1d6 damage.", [["1d6", "damage", true]]],
  ["You lose 1d4 EP", [["1d4", "loss", true]]],
  ["1d6 damage to the caster's ally", [["1d6", "damage", false]]],
  ["+1d4 damage", [["1d4", "bonus-damage", false]]],
  ["1d6 or 2d6 damage", []],
  ["1d6 damage per level", []],
  ["If you move, you take 1d6 damage", []],
  ["Heals 1d4 + PW", []],
  ["Half 2d6 damage", []],
  ["Absorbs 2d6 damage", []],
  ["1d4 ravens appear", []],
])("Aetherfall: %j rolls %j", async (text, rolls) => {
  const { spells, remarks } = await read(
    pasted(["Name", "School", "Time", "Cost", "Weak"], ["A", "Warding", 1, "1/2/3/4", text]),
  );
  expect(spells[0]).toMatchObject({
    tiers: { weak: { text, dice: rolls.map(([dice, kind, caster]) => ({ dice, kind, caster })) } },
  });
  expect(remarks).toHaveLength(rolls.length === 0 ? 1 : 0);
});

it("Iron & Aether: reads the figures out of a printed stat block", async () => {
  const { spells } = await read(
    pasted(
      ["Name", "Mana", "Casting Time", "Range", "Damage", "Save", "Duration", "Area", "Modifications", "Effect"],
      [
        "A",
        "2+",
        "1,5 s",
        "1.5km",
        "1d8 Frz./Phys.",
        "Fort./Will.",
        "2 rounds (Concentration)",
        "Sphere (6m)",
        "+2 each: Wider.",
      ],
      ["B", "Varies", "1 reaction", "Touch", "", "None", "", "Up to 3 Targets", "", "Deals 2d6 burn damage."],
    ),
    "iron-and-aether",
  );
  expect(spells).toMatchObject([
    {
      mana: { cost: 2, open: true },
      time: { seconds: 1.5 },
      range: { metres: 1500 },
      damage: { dice: "1d8", types: ["freeze", "physical"] },
      save: { options: ["fortitude", "willpower"] },
      duration: { text: "2 rounds", seconds: 6 },
      concentration: true,
      area: { shape: "sphere", diameter: 6 },
      modifications: [{ mana: 2, pricing: "extra", most: 99, effect: "Wider." }],
    },
    {
      mana: { text: "Varies" },
      time: { reaction: true },
      range: { kind: "touch" },
      area: { count: 3 },
      damage: { dice: "2d6", types: ["burn"] },
    },
  ]);
});

it("Agate: reads Schools, prerequisites, pools and Methods", async () => {
  const { spells } = await read(
    pasted(
      ["Name", "Schools", "Difficulty", "Range", "Duration", "Prerequisites", "Effect", "Charmed Sympathy"],
      [
        "A",
        "Biomancy / Chymancy",
        4,
        "very far",
        "One Turn (Focus)",
        "Arcane Lore 2; Biomancy 3; Owns a well",
        "Roll 5d6, Heal 3+, Explode 6.",
        "a hair",
      ],
    ),
    "agate",
  );
  expect(spells[0]).toMatchObject({
    school: "biomancy",
    otherSchools: ["chymancy"],
    range: "very-far",
    duration: "One Turn",
    slot: "focus",
    prerequisites: [
      { kind: "skill", skill: "lore", rank: 2 },
      { kind: "specialty", school: "biomancy", rank: 3 },
      { kind: "story" },
    ],
    pool: { kind: "healing", dice: 5, hit: 3, explode: 6 },
    charmed: { sympathy: "a hair" },
  });
});

it("Niyala: takes a row for each form, and names the row of a bad one", async () => {
  const { spells, errors } = await read(
    pasted(
      ["Name", "Discipline", "Form", "Cost", "Casting time", "Range", "Resisted by", "Damage", "Effect"],
      ["Heat", "Thermal", "Scald", 3, "1 minute", "10 yards", "HT−2", "2d+1 burning"],
      ["", "", "Soothe", "Varies", "", "", "", "", "Heals 1d6 HP."],
      ["Chill", "Thermal", "Frost", 2],
      ["Chill", "", "Rime", -2],
    ),
    "niyala",
  );
  expect(spells).toMatchObject([
    {
      forms: [
        { name: "Scald", castingTime: 60, range: 10, resistedBy: { trait: "HT", modifier: -2 }, damage: "2d6+1" },
        { name: "Soothe", cost: "Varies", healing: "1d6" },
      ],
      extra: { "Damage type": "burning" },
    },
  ]);
  expect(errors).toEqual([expect.stringMatching(/^row 5 \(Chill\): Cost: /)]);
});

it("Earthdawn: reads paired difficulties, and keeps one name in two Disciplines", async () => {
  const { spells } = await read(
    pasted(
      ["Name", "Discipline", "Circle", "Weaving", "Effect"],
      ["Dart", "Wizard", "2nd", "7/15", "Willforce+4 damage"],
      ["Dart", "Illusionist", 3, "NA/9"],
    ),
    "earthdawn",
  );
  expect(spells).toMatchObject([
    { circle: 2, weavingDifficulty: 7, reattuningDifficulty: 15, effect: "Willforce+4", damage: true },
    { circle: 3, reattuningDifficulty: 9, damage: false },
  ]);
});
