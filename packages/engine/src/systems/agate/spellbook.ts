import * as z from "zod/mini";
import { text, whole } from "../../core/fields.ts";
import { defineProcedure, type Refusal } from "../../core/procedure.ts";
import { type Caster, caster, hasFeat, later, MOST_FEATS, MOST_PAGES, pageOf, specialtyIn } from "./caster.ts";
import { missingLine } from "./forms.ts";
import { describe } from "./log.ts";
import { unmetPrerequisites } from "./prerequisites.ts";
import { refuseIf } from "./refusals.ts";
import { type Working, working } from "./spell.ts";
import { applyChange, type Change } from "./sustain.ts";
import { switches } from "./switches.ts";
import type { Gauge } from "./vessels.ts";
import { CASTER_LABELS, SCHOOL_LABELS, SCHOOLS, STARTING_PICKS, TURN_MINUTES } from "./vocabulary.ts";
import { counted } from "./wording.ts";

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

export function preparedGauge(who: Caster): Gauge {
  const used = who.pages.filter(({ prepared }) => prepared).length;
  return { used, total: 3 * specialtyIn(who, "logomancy") + who.extra.preparedCapacity };
}

export function swapGauge(who: Caster): Gauge {
  return { used: who.swaps, total: hasFeat(who, "Steady Hand") ? 2 : 1 };
}

/** What bars preparing a Working, room aside. */
export function preparingRefusals(who: Caster, spell: Working, story: boolean): Refusal[] {
  const page = pageOf(who, spell.id);
  return [
    ...bookToHand(who),
    ...refuseIf(!page, "AG-50", `${spell.name} is not in the spellbook. Copy it first.`),
    ...refuseIf(page?.prepared, "AG-R16", `${spell.name} is already prepared.`),
    ...missingLine(spell, "prepared"),
    ...unmetPrerequisites(who, spell, story, "AG-35"),
  ];
}

function roomRefusals(who: Caster, replace: string | undefined): Refusal[] {
  if (replace === undefined) {
    const { used, total } = preparedGauge(who);
    if (total === 0) return [{ reason: "With no rank in Logomancy, a mage prepares nothing.", rule: "AG-R15" }];
    return refuseIf(used >= total, "AG-48", `${used} of ${total} Workings are prepared. Swap one out.`);
  }
  const { used, total } = swapGauge(who);
  return [
    ...refuseIf(!pageOf(who, replace)?.prepared, "AG-50", "The Working to swap out is not prepared."),
    ...refuseIf(
      used >= total,
      "AG-50",
      `${who.name} may make ${counted(total, "swap")} in an Angrean Turn. Wait for the next.`,
    ),
  ];
}

/** Prepares a Working in a free place, or swaps it for the one whose id is `replace`. */
export const prepare = defineProcedure({
  label: "Prepare",
  input: z.object({ caster, switches, spell: working, replace: z.optional(text(200)), story: storyAgreed }),
  refusals: ({ caster, spell, replace, story }) => [
    ...preparingRefusals(caster, spell, story),
    ...roomRefusals(caster, replace),
  ],
  plan({ caster, spell, replace }): Change {
    const replaced = caster.pages.find(({ id }) => id === replace)?.name ?? null;
    const pages = caster.pages.map((page) => ({
      ...page,
      prepared: page.id === spell.id || (page.prepared && page.id !== replace),
    }));
    return {
      caster: { ...caster, pages, swaps: caster.swaps + Number(replaced !== null) },
      events: [{ kind: "prepared", working: spell.name, replaced }],
    };
  },
  run: applyChange,
  describe,
  measures: {},
});

/** Lets Angrean Turns pass, which renews a mage's swaps. */
export const wait = defineProcedure({
  label: "Wait",
  input: z.object({ caster, switches, turns: z._default(whole(1, 100_000), 1) }),
  refusals: () => [],
  plan: ({ caster, turns }): Change => ({
    caster: later(caster, turns * TURN_MINUTES),
    events: [{ kind: "time", minutes: turns * TURN_MINUTES }],
  }),
  run: applyChange,
  describe,
  measures: {},
});
