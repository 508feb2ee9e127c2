import type * as z from "zod/mini";
import type { Template } from "../../core/system.ts";
import type { sheet } from "./circle.ts";

function pages(names: string[], prepared: boolean): { id: string; name: string; prepared: boolean }[] {
  return names.map((name) => ({
    id: `agate/${name.toLowerCase().replaceAll("'", "").replaceAll(" ", "-")}`,
    name,
    prepared,
  }));
}

const CANTRIPS = [
  "Borrowed Ember",
  "Dry Quill",
  "Hurry the Seed",
  "Last Touched",
  "Needle to Home",
  "Pocket Theatre",
  "Sweetwater",
  "Tug",
  "Weather of the Heart",
];

export const TEMPLATES: readonly Template<z.input<typeof sheet>>[] = [
  {
    id: "sorcerer",
    label: "Sorcerer",
    blurb: "Needs no book, and has two Boons to spend on Metamagic.",
    sheet: {
      caster: {
        name: "Storm sorcerer",
        skills: { affinity: 6, linguistics: 2 },
        components: true,
        extra: { boons: 1 },
      },
    },
  },
  {
    id: "mage",
    label: "Mage",
    blurb: "A well-filled spellbook, six Workings prepared, and written safeties.",
    sheet: {
      caster: {
        name: "Scholar",
        method: "inscribed",
        skills: { erudition: 5, linguistics: 4 },
        specialties: {
          archemancy: 3,
          chronomancy: 1,
          topomancy: 2,
          logomancy: 2,
          eidolomancy: 1,
          chymancy: 1,
          biomancy: 1,
        },
        feats: ["Spellbook"],
        components: true,
        spellbook: "held",
        pages: [
          ...pages(
            ["Cat's Lick", "Cinder Lash", "Skip the Middle", "A Yard to the Left", "Bank the Blow", "Thunder Owed"],
            true,
          ),
          ...pages(
            ["Shoulder of Wind", "Half a Step Early", "Cutting Remark", "Rime Road", "Erratum", ...CANTRIPS],
            false,
          ),
        ],
      },
    },
  },
  {
    id: "witch",
    label: "Witch",
    blurb: "A Grimoire in hand for Charms and Rites, and one Vessel already sealed.",
    sheet: {
      caster: {
        name: "Hedge witch",
        method: "sympathetic",
        skills: { lore: 4, linguistics: 1 },
        grimoire: "held",
        vessels: [{ id: "agate/keep-till-called", name: "Keep Till Called", school: "chronomancy", difficulty: 2 }],
      },
    },
  },
  {
    id: "student",
    label: "New mage",
    blurb: "Has just joined the Nine Schools, with a starting book still to pick.",
    sheet: {
      caster: {
        name: "Student",
        method: "inscribed",
        skills: { erudition: 2, linguistics: 2 },
        specialties: { archemancy: 1, chronomancy: 1, topomancy: 1, logomancy: 1, chymancy: 1, biomancy: 1 },
        components: true,
      },
    },
  },
];
