import type * as z from "zod/mini";
import type { Template } from "../../core/system.ts";
import type { sheetSchema } from "./sheet.ts";

function known(name: string): { id: string; name: string } {
  return { id: `earthdawn/${name.toLowerCase().replaceAll(" ", "-")}`, name };
}

function holding(name: string, circle: number): { id: string; name: string; circle: number }[] {
  return [{ ...known(name), circle }];
}

// biome-ignore format: one name a line would bury the templates.
const WIZARD_SPELLS = [
  "Astral Sense", "Bedazzling Display of Logical Analysis", "Crushing Will", "Dispel Magic", "Divine Aura",
  "Flame Flash", "Ignite", "Iron Hand", "Mind Dagger", "Silent Converse", "Triangulate", "Wall Walker",
  "And His Money", "Astral Shield", "Clean", "Dodge Boost", "Rope Ladder", "Seal", "Vines", "Wake-Up Call",
  "Aura Strike", "Catwalk", "Combat Fury", "False Aura", "Healing Sleep", "Identify Spell", "Leaps and Bounds",
  "Levitate", "Notice Not", "Ork Stoke", "Quicken Pace", "Seeking Sight", "Shatter Lock", "Water Wings",
  "Wizard Mark", "Counterspell", "Invigorate", "Mage Armor", "Makeshift Missile",
];

// biome-ignore format: as above.
const ELEMENTALIST_SPELLS = [
  "Air Armor", "Crunch Climb", "Earth Blend", "Earth Darts", "Flameweapon", "Heat Food", "Moonglow", "Plant Talk",
  "Purify Earth", "Purify Water", "Resist Cold", "Resist Fire", "Air Mattress", "Billowing Cloak", "Boil Water",
  "Detect Elementalism Magic", "Flame Strike", "Gills", "Ice Spear", "Icy Surface", "Path Home", "Shield Willow",
  "Slow Metal Weapon", "Small Slayer", "Sterilize Object", "Stick Together", "Ice Mace and Chain", "Lightning Bolt",
  "Sky Lattice", "Throne of Air", "Earth Staff", "Fireball", "Metal Scream",
];

const target = { spellDefense: 8, physicalArmor: 4, mysticArmor: 2 };

export const templates: Template<z.input<typeof sheetSchema>>[] = [
  {
    id: "scholar",
    label: "Scholar",
    blurb: "A Fifth Circle Wizard who has also bought Elementalism, with a thick grimoire and every kind of matrix.",
    sheet: {
      target,
      caster: {
        name: "Scholar",
        discipline: "wizard",
        circle: 5,
        perceptionStep: 7,
        willpowerStep: 6,
        spellDefense: 10,
        mysticArmor: 2,
        spellcasting: { rank: 5 },
        threadWeaving: { rank: 5 },
        otherWeaving: { elementalist: { rank: 3 } },
        willforce: { rank: 3 },
        readMagic: { rank: 4 },
        recoveryTests: 3,
        startingSpellsChosen: true,
        grimoire: [...WIZARD_SPELLS, ...ELEMENTALIST_SPELLS].map(known),
        matrices: [
          { rank: 5, spells: holding("Astral Sense", 1) },
          { rank: 5, spells: holding("Flame Flash", 1) },
          { kind: "enhanced", rank: 3, spells: holding("Aura Strike", 3) },
          { kind: "armored", rank: 2, spells: holding("Crushing Will", 1) },
          { kind: "shared", rank: 3, spells: [...holding("Mind Dagger", 1), ...holding("Astral Shield", 2)] },
        ],
      },
    },
  },
  {
    id: "apprentice",
    label: "Apprentice",
    blurb: "A Second Circle Illusionist with a few spells and much to learn.",
    sheet: {
      target,
      caster: {
        name: "Apprentice",
        discipline: "illusionist",
        circle: 2,
        perceptionStep: 7,
        willpowerStep: 6,
        spellDefense: 9,
        mysticArmor: 2,
        spellcasting: { rank: 2 },
        threadWeaving: { rank: 2 },
        readMagic: { rank: 1 },
        startingSpellsChosen: true,
        grimoire: ["Best Face", "Displace Image", "Light", "Ephemeral Bolt", "Monstrous Mantle"].map(known),
        matrices: [
          { rank: 2, spells: holding("Ephemeral Bolt", 2) },
          { rank: 2, spells: holding("Best Face", 1) },
        ],
      },
    },
  },
  {
    id: "bone-reader",
    label: "Bone reader",
    blurb: "A Third Circle Nethermancer in Tainted country, where raw magic is a bad idea.",
    sheet: {
      target,
      region: "tainted",
      caster: {
        name: "Bone reader",
        discipline: "nethermancer",
        circle: 3,
        perceptionStep: 7,
        willpowerStep: 7,
        spellDefense: 9,
        mysticArmor: 3,
        spellcasting: { rank: 3 },
        threadWeaving: { rank: 3 },
        readMagic: { rank: 2 },
        startingSpellsChosen: true,
        grimoire: [
          "Astral Spear",
          "Bone Dance",
          "Chilling Circle",
          "Spirit Dart",
          "Fog Ghost",
          "Fog of Fear",
          "Pain",
        ].map(known),
        matrices: [
          { rank: 3, spells: holding("Astral Spear", 1) },
          { rank: 3, spells: holding("Bone Dance", 1) },
          { rank: 2, spells: holding("Fog Ghost", 2) },
        ],
      },
    },
  },
  {
    id: "novice",
    label: "Novice",
    blurb: "A new Elementalist with two empty matrices and seven Spell Points to spend.",
    sheet: {
      target,
      caster: {
        name: "Novice",
        discipline: "elementalist",
        perceptionStep: 7,
        spellDefense: 9,
        matrices: [{ rank: 1 }, { rank: 1 }],
      },
    },
  },
];
