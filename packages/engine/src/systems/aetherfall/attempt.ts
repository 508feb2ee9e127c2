import * as z from "zod/mini";
import { defaulted, whole } from "../../core/fields.ts";
import { type Itemised, itemise, type Refusal } from "../../core/procedure.ts";
import { sceneSchema } from "./sheet.ts";
import { LONGEST_TIME, MOST_EXHAUSTION, type Spell, spellSchema } from "./spell.ts";
import { collapsedRefusals } from "./tracks.ts";
import { minutesText, RESULT_LABELS, TIERS, type Tier } from "./vocabulary.ts";

const cost = z.optional(whole(0, MOST_EXHAUSTION));

/** What declaring a spell and casting it both take. */
export const attemptSchema = z.extend(sceneSchema, {
  spell: spellSchema,
  /** Figures for tiers whose exhaustion the spell gives as wording. */
  exhaustion: defaulted(z.object({ weak: cost, standard: cost, strong: cost, spectacular: cost })),
  /** A figure for a casting time given as wording, or the minutes of a ritual that runs longer than its least. */
  time: z.optional(whole(0, LONGEST_TIME)),
  /** Tries a spell that is not in the book or the schools. A scholar still needs the book itself. */
  assumeKnown: z._default(z.boolean(), false),
});
export type Attempt = z.output<typeof attemptSchema>;

export function costOf({ spell, exhaustion }: Attempt, tier: Tier): number | undefined {
  const printed = spell.exhaustion[tier];
  return typeof printed === "number" ? printed : exhaustion[tier];
}

/** Counts, or minutes for a ritual. It is null while the spell gives wording and nobody has given a figure. */
export function castingTime({ caster, spell, time }: Attempt): Itemised | null {
  const printed = typeof spell.time === "number" ? spell.time : undefined;
  const value = spell.ritual ? (time ?? printed) : (printed ?? time);
  if (value === undefined) return null;
  if (spell.ritual) return itemise([{ label: "Ritual", value, rule: "AF-78" }]);
  return itemise([
    { label: "Casting time", value, rule: "AF-02" },
    { label: "Hinder", value: caster.hinder, rule: "AF-P12" },
    { label: "Abandoned action", value: caster.abandoned ? 1 : 0, rule: "AF-P11" },
  ]);
}

export function timeRefusals(attempt: Attempt): Refusal[] {
  if (castingTime(attempt)) return [];
  const { name, time, ritual } = attempt.spell;
  return [{ reason: `${name} takes "${time}". Give a time in ${ritual ? "minutes" : "counts"}.`, rule: "AF-02" }];
}

function accessRefusals({ caster, spell, assumeKnown }: Attempt): Refusal[] {
  const { name, path, schools, spells, hasBook } = caster;
  if (path === "wild") {
    if (assumeKnown || schools.includes(spell.school)) return [];
    return [{ reason: `${name} does not have ${spell.school}. A quest and 7 XP open a school.`, rule: "AF-25" }];
  }
  if (!hasBook) return [{ reason: `${name} can cast nothing until the lost book is back.`, rule: "AF-R33" }];
  if (assumeKnown || spells.some(({ id }) => id === spell.id)) return [];
  return [{ reason: `${spell.name} is not in the book. ${name} must learn it first.`, rule: "AF-21" }];
}

function ritualRefusals({ area, spell, time }: Attempt): Refusal[] {
  const refusals: Refusal[] = [];
  if (area.inCombat) {
    refusals.push({ reason: `${spell.name} is a ritual, and must wait until the fight is over.`, rule: "AF-78" });
  }
  if (typeof spell.time === "number" && time !== undefined && time < spell.time) {
    refusals.push({ reason: `${spell.name} takes at least ${minutesText(spell.time)}.`, rule: "AF-81" });
  }
  return refusals;
}

function openCostRefusal({ name, exhaustion }: Spell, tier: Tier): Refusal {
  return {
    reason: `${name} costs "${exhaustion[tier]}" at ${RESULT_LABELS[tier]}. Give a figure in EP.`,
    rule: "AF-13",
  };
}

export function attemptRefusals(attempt: Attempt): Refusal[] {
  const { caster, spell } = attempt;
  const refusals = collapsedRefusals(caster).concat(
    accessRefusals(attempt),
    spell.ritual ? ritualRefusals(attempt) : [],
  );
  for (let index = 0; index < TIERS.length; index++) {
    const tier = TIERS[index] as Tier;
    if (costOf(attempt, tier) === undefined) refusals.push(openCostRefusal(spell, tier));
  }
  return refusals;
}
