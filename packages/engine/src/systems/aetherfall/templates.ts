import type { Template } from "../../core/system.ts";
import type { CasterInput } from "./caster.ts";
import type { SheetInput } from "./sheet.ts";
import type { School } from "./vocabulary.ts";

function book(bySchool: Partial<Record<School, string[]>>): NonNullable<CasterInput["spells"]> {
  return Object.entries(bySchool).flatMap(([school, names]) =>
    names.map((name) => ({
      id: `aetherfall/${name.toLowerCase().replaceAll(" ", "-")}`,
      name,
      school: school as School,
    })),
  );
}

export const TEMPLATES: readonly Template<SheetInput>[] = [
  {
    id: "scholar",
    label: "Scholar",
    blurb: "A well-read caster with spells from all six schools, and a free choice of tier.",
    sheet: {
      caster: {
        name: "Scholar",
        attributes: { IN: 1, PW: 2 },
        skill: 2,
        xp: 5,
        spells: book({
          "Aetheric Manipulation": ["Force", "Barrier", "Kinesis", "Elemental Manipulation"],
          Vivimancy: ["Mend", "Fortify", "Sense Life"],
          Warding: ["Shield", "Unbind", "Circle"],
          Divination: ["Detect", "Reveal", "Scry"],
          Transmutation: ["Reshape"],
          "Ley Weaving": ["Channel"],
        }),
      },
    },
  },
  {
    id: "wild-caster",
    label: "Wild caster",
    blurb: "Every spell of two schools, with results that swing to the extremes.",
    sheet: {
      caster: {
        name: "Wild caster",
        path: "wild",
        attributes: { BR: 1, PW: 2 },
        skill: 2,
        xp: 7,
        schools: ["Aetheric Manipulation", "Vivimancy"],
      },
    },
  },
  {
    id: "apprentice",
    label: "Apprentice",
    blurb: "A first book and little practice. Most casts misfire.",
    sheet: {
      caster: {
        name: "Apprentice",
        skill: 1,
        spells: book({
          "Aetheric Manipulation": ["Force", "Amplify"],
          Vivimancy: ["Mend", "Sense Life"],
          Warding: ["Shield"],
          Divination: ["Detect"],
          Transmutation: ["Refine"],
        }),
      },
    },
  },
  {
    id: "storm-walker",
    label: "Storm walker",
    blurb: "A wild master of four schools, at home in a Wild zone.",
    sheet: {
      caster: {
        name: "Storm walker",
        path: "wild",
        attributes: { AW: 1, PW: 3 },
        skill: 4,
        schools: ["Aetheric Manipulation", "Warding", "Transmutation", "Ley Weaving"],
      },
      area: { balance: 15, baseline: 15 },
    },
  },
];
