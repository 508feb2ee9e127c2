import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { amountOf, type Band, categoryOf } from "../../core/measures.ts";
import { defineProcedure, type Refusal, type Table } from "../../core/procedure.ts";
import { percent } from "../../core/sums.ts";
import { type Caster, MOST_SPELLS } from "./caster.ts";
import { busyRefusals, passMinutes } from "./clock.ts";
import { describe, type Event } from "./events.ts";
import { type Sheet, sceneSchema } from "./sheet.ts";
import { type Spell, spellSchema } from "./spell.ts";
import { learningTarget } from "./target.ts";
import { collapsedRefusals } from "./tracks.ts";
import { QUESTS, SCHOOLS, SOURCES } from "./vocabulary.ts";

const SCHOOL_XP = 7;
const FAILURE_XP = 1;

const studySchema = z.extend(sceneSchema, {
  spell: spellSchema,
  source: z._default(z.nullable(z.enum(SOURCES)), null),
  /** Downtime: one or two weeks, as the GM sees fit. */
  days: z._default(whole(0, 365), 7),
  /** The GM's word that a found text was decoded wrongly (AF-S5). */
  misread: z._default(z.boolean(), false),
});

type Studied = Sheet & { learned: boolean; xp: number };

function successCost({ spells }: Caster, { school }: Spell): { xp: number; rule: string } {
  return spells.some((known) => known.school === school) ? { xp: 2, rule: "AF-86" } : { xp: 3, rule: "AF-87" };
}

function studyRefusals({ caster, spell, source, days }: z.output<typeof studySchema>): Refusal[] {
  const { name, spells } = caster;
  if (caster.path === "wild") {
    return [{ reason: "Wild casters gain whole schools, and never single spells.", rule: "AF-90" }];
  }
  const refusals = [...collapsedRefusals(caster), ...busyRefusals(caster)];
  const refuse = (reason: string, rule: string): void => void refusals.push({ reason, rule });
  const { xp } = successCost(caster, spell);
  if (spells.some(({ id }) => id === spell.id)) refuse(`${spell.name} is already in the book.`, "AF-21");
  if (spells.length >= MOST_SPELLS) refuse(`A book holds at most ${MOST_SPELLS} spells here.`, "AF-21");
  if (!caster.hasBook) refuse(`${name} needs the lost book back, to write the spell in.`, "AF-85");
  if (!source) refuse("A new spell needs a source: a mentor, an archive or a found text.", "AF-82");
  if (days === 0) refuse("Study takes days of downtime, usually 7 to 14. A long rest is not enough.", "AF-84");
  if (caster.xp < xp) refuse(`${spell.name} needs ${xp} XP in hand, and ${name} has ${caster.xp}.`, "AF-R35");
  return refusals;
}

const STUDY_BANDS: readonly Band<"failed" | "learned">[] = [
  { value: "failed", label: "Not learned", tone: "bad" },
  { value: "learned", label: "Learned", tone: "good" },
];

/** A scholar's attempt at a new spell. */
export const learnSpell = defineProcedure({
  label: "Learn a spell",
  input: studySchema,
  refusals: studyRefusals,
  plan(input) {
    const target = learningTarget(input.caster);
    const roll = percent(target.total, "learned", "not learned");
    return { input, target, roll, success: successCost(input.caster, input.spell) };
  },
  preview: ({ input, target, success }) => ({ target, days: input.days, successXp: success.xp, failureXp: FAILURE_XP }),
  run({ input, roll, success }, table: Table<Event>): Studied {
    const { caster, area } = passMinutes(input, input.days * 1440, "AF-84", table);
    const { id, name, school } = input.spell;
    const learned = table.roll(roll, "Learning roll", "AF-85");
    const { xp, rule } = learned ? success : { xp: FAILURE_XP, rule: "AF-88" };
    table.note({ kind: "studied", spell: name, learned, xp, rule });
    const misread = input.misread && input.source === "find";
    const spells = learned ? [...caster.spells, { id, name, school, misread }] : caster.spells;
    return { caster: { ...caster, spells, xp: caster.xp - xp }, area, learned, xp };
  },
  describe,
  measures: {
    result: categoryOf("Study", STUDY_BANDS, ({ learned }: Studied) => (learned ? "learned" : "failed")),
    xp: amountOf("XP spent", ({ xp }: Studied) => xp),
  },
});

/** A wild caster's new school. PW sets no limit on these (AF-92). */
export const learnSchool = defineProcedure({
  label: "Gain a school",
  input: z.extend(sceneSchema, { school: z.enum(SCHOOLS), quest: z._default(z.nullable(z.enum(QUESTS)), null) }),
  refusals({ caster: { name, path, schools, xp }, school, quest }) {
    if (path !== "wild") {
      return [{ reason: "A scholar learns spell by spell, and a path is fixed for life.", rule: "AF-93" }];
    }
    const reasons = [
      (schools.includes(school) || schools.length === SCHOOLS.length) && `${name} already has ${school}.`,
      !quest && "A new school opens only through a quest.",
      xp < SCHOOL_XP && `A school costs ${SCHOOL_XP} XP, and ${name} has ${xp}.`,
    ];
    return reasons.flatMap((reason) => (reason ? [{ reason, rule: "AF-91" }] : []));
  },
  plan: (input) => input,
  preview: () => ({ xp: SCHOOL_XP }),
  run({ caster, school }, table: Table<Event>) {
    table.note({ kind: "school", school, xp: SCHOOL_XP });
    return { caster: { ...caster, schools: [...caster.schools, school], xp: caster.xp - SCHOOL_XP } };
  },
  describe,
  measures: {},
});
