import * as z from "zod/mini";
import { text } from "../../core/fields.ts";
import { defineProcedure, type Refusal } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { counted } from "../../core/wording.ts";
import { type Caster, caster, hasFeat, MOST_FEATS, MOST_PAGES, pageOf, specialtyIn } from "./caster.ts";
import { describe } from "./log.ts";
import { unmetPrerequisites } from "./prerequisites.ts";
import { type Working, working } from "./spell.ts";
import { applyChange, type Change } from "./sustain.ts";
import { switches } from "./switches.ts";
import { CASTER_LABELS, SCHOOL_LABELS, SCHOOLS, STARTING_PICKS } from "./vocabulary.ts";

export const workings = z.array(working).check(z.maxLength(MOST_PAGES));
export const storyAgreed = z._default(z.boolean(), false);

function notMage({ name, method }: Caster): Refusal[] {
  return refuseIf(
    method !== "inscribed",
    "AG-31",
    `Spellbooks are for mages, and ${name} is a ${CASTER_LABELS[method]}.`,
  );
}

export function bookToHand(who: Caster, adding = 0): Refusal[] {
  if (who.method !== "inscribed") return notMage(who);
  return [
    ...refuseIf(who.spellbook !== "held", "AG-30", `${who.name} has no spellbook to hand.`),
    ...refuseIf(
      who.pages.length + adding > MOST_PAGES,
      "AG-36",
      `Grimoire keeps at most ${MOST_PAGES} pages in a spellbook.`,
    ),
  ];
}

/** What bars a Working as a starting pick or a copy: its prerequisites, and a rank in each of its Schools. */
export function inscribingRefusals(who: Caster, spell: Working, story: boolean, rule: string): Refusal[] {
  const lacking = [...new Set([spell.school, ...spell.otherSchools])].filter((school) => specialtyIn(who, school) < 1);
  const names = lacking.map((school) => SCHOOL_LABELS[school]).join(" and ");
  return [
    ...unmetPrerequisites(who, spell, story, rule),
    ...refuseIf(lacking.length > 0, "AG-47", `Inscribing ${spell.name} needs Specialty rank 1 in ${names}.`),
  ];
}

function unwritten(who: Caster, spells: Working[]): Working[] {
  return [...new Map(spells.map((spell) => [spell.id, spell])).values()].filter(({ id }) => !pageOf(who, id));
}

function inscribed(who: Caster, spells: Working[], feat: string): Caster {
  const pages = [...who.pages, ...spells.map(({ id, name }) => ({ id, name, corrupt: false, prepared: false }))];
  const listed = hasFeat(who, feat) || who.feats.length >= MOST_FEATS;
  return { ...who, pages, feats: listed ? who.feats : [...who.feats, feat] };
}

function picked(spells: Working[], picks: string[]): Working[] {
  return [...new Set(picks)].flatMap((pick) => spells.find(({ id }) => id === pick) ?? []);
}

/** Gives a mage their first book. Every cantrip among `spells` goes in, with the six whose ids are `picks`. */
export const startBook = defineProcedure({
  label: "Start a spellbook",
  input: z.object({
    caster,
    switches,
    spells: workings,
    picks: z.array(text(200)).check(z.maxLength(30)),
    story: storyAgreed,
  }),
  refusals({ caster, spells, picks, story }) {
    const chosen = picked(spells, picks);
    const counts = STARTING_PICKS.flatMap(({ difficulty, count }) => {
      const taken = chosen.filter((spell) => spell.difficulty === difficulty).length;
      return refuseIf(
        taken !== count,
        "AG-33",
        `Pick ${counted(count, "Working")} of Difficulty ${difficulty}, not ${taken}.`,
      );
    });
    const strays = picks.filter(
      (id) =>
        !STARTING_PICKS.some(({ difficulty }) => chosen.find((spell) => spell.id === id)?.difficulty === difficulty),
    );
    return [
      ...notMage(caster),
      ...refuseIf(
        caster.spellbook !== "none" || caster.pages.length > 0,
        "AG-31",
        `${caster.name} has already had their starting book.`,
      ),
      ...counts,
      ...refuseIf(
        strays.length > 0,
        "AG-33",
        `Starting picks are Workings of Difficulty 1 to 3, unlike ${strays.join(", ")}.`,
      ),
      ...chosen.flatMap((spell) => inscribingRefusals(caster, spell, story, "AG-33")),
    ];
  },
  plan({ caster, spells, picks }): Change {
    const cantrips = unwritten(
      caster,
      spells.filter(({ difficulty }) => difficulty === 0),
    );
    const chosen = picked(spells, picks);
    return {
      caster: { ...inscribed(caster, unwritten(caster, [...cantrips, ...chosen]), "Spellbook"), spellbook: "held" },
      events: [{ kind: "book-started", cantrips: cantrips.length, picks: chosen.map(({ name }) => name) }],
    };
  },
  run: applyChange,
  describe,
  measures: {},
});

/** Takes a School's Formulary Feat. The chapter lists no sets, so `spells` says what it grants (AG-S7). */
export const takeFormulary = defineProcedure({
  label: "Take a Formulary",
  input: z.object({ caster, switches, school: z.enum(SCHOOLS), spells: workings.check(z.minLength(1)) }),
  refusals: ({ caster, school, spells }) => [
    ...bookToHand(caster, unwritten(caster, spells).length),
    ...spells.flatMap((spell) =>
      refuseIf(
        spell.school !== school && !spell.otherSchools.includes(school),
        "AG-34",
        `${spell.name} does not draw on ${SCHOOL_LABELS[school]}.`,
      ),
    ),
  ],
  plan({ caster, school, spells }): Change {
    const granted = unwritten(caster, spells);
    return {
      caster: inscribed(caster, granted, `${SCHOOL_LABELS[school]} Formulary`),
      events: [{ kind: "formulary", school, workings: granted.map(({ name }) => name) }],
    };
  },
  run: applyChange,
  describe,
  measures: {},
});
