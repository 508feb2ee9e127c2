import { counted } from "../../core/wording.ts";
import type { Spell } from "./spell.ts";
import { SECONDS_A_ROUND, TIME_UNITS, type TimeUnit } from "./vocabulary.ts";

/** So many units, plus so many for each Spellcasting rank, plus so many for each success level. */
export interface Duration {
  fixed: number;
  perRank: number;
  perLevel: number;
  unit: TimeUnit;
}

export type CastingDifficulty =
  { against: "figure"; figure: number } | { against: "target" } | { against: "caster" } | { against: "asked" };

// A month and a year have no set length in rounds; these serve for sorting and for the clock.
const SECONDS: Record<TimeUnit, number> = {
  round: SECONDS_A_ROUND,
  minute: 60,
  hour: 3600,
  day: 86_400,
  week: 7 * 86_400,
  month: 30 * 86_400,
  year: 365 * 86_400,
};

const DURATION = new RegExp(`^(?:upto)?(.+?)(${TIME_UNITS.join("|")})s?(per(?:result|success)level)?$`);

function squeezed(wording: string | undefined): string {
  return (wording ?? "").toLowerCase().replace(/\s/g, "");
}

/** Reads a duration such as "Rank+5 minutes", or gives null for wording with no figure. */
export function durationOf({ duration }: Pick<Spell, "duration">): Duration | null {
  const wording = squeezed(duration);
  if (/^instant(aneous)?$/.test(wording)) return { fixed: 0, perRank: 0, perLevel: 0, unit: "round" };
  const [, amount = "", named, byLevel] = DURATION.exec(wording) ?? [];
  const unit = named as TimeUnit;
  if (/^\d{1,4}$/.test(amount)) {
    return { fixed: byLevel ? 0 : Number(amount), perRank: 0, perLevel: byLevel ? Number(amount) : 0, unit };
  }
  const ranked = /^(?:(\d{1,4})\+)?rank(?:[x×*](\d{1,3}))?(?:\+(\d{1,4}))?$/.exec(amount);
  if (!ranked || byLevel) return null;
  const [, before = 0, times = 1, after = 0] = ranked;
  return { fixed: Number(before) + Number(after), perRank: Number(times), perLevel: 0, unit };
}

/** How long a spell lasts for a Spellcasting rank. `levels` counts Average as 1. */
export function lasting(duration: Duration, rank: number, levels = 1): { rounds: number; text: string } {
  const amount = duration.fixed + duration.perRank * rank + duration.perLevel * levels;
  const text = amount === 0 ? "instant" : counted(amount, duration.unit);
  return { rounds: roundsIn(amount, duration.unit), text };
}

export function roundsIn(amount: number, unit: TimeUnit): number {
  return (amount * SECONDS[unit]) / SECONDS_A_ROUND;
}

/** The steps that a spell adds to Willforce or Willpower, or null when it has no Effect Test. */
export function effectBonusOf({ effect }: Pick<Spell, "effect">): number | null {
  const found = /^will(?:force|power)([+-]\d{1,2})?$/.exec(squeezed(effect).replace("−", "-"));
  return found ? Number(found[1]) || 0 : null;
}

/** The range in yards, with self and touch as 0, or null for other wording. */
export function yardsOf({ range }: Pick<Spell, "range">): number | null {
  const wording = squeezed(range);
  if (wording === "self" || wording === "touch") return 0;
  const found = /^(\d{1,6})(yard|mile)s?$/.exec(wording);
  return found ? Number(found[1]) * (found[2] === "mile" ? 1760 : 1) : null;
}

/** What a spell's Spellcasting Test is made against. */
export function castingDifficultyOf(spell: Pick<Spell, "castingDifficulty" | "usualDifficulty">): CastingDifficulty {
  const { castingDifficulty: printed, usualDifficulty } = spell;
  if (typeof printed === "number") return { against: "figure", figure: printed };
  if (usualDifficulty !== undefined) return { against: "figure", figure: usualDifficulty };
  const wording = squeezed(printed).replace(/['’]s/, "");
  if (/^(tsd|targetspelldefen[sc]e)$/.test(wording)) return { against: "target" };
  return /^caster(natural)?spelldefen[sc]e$/.test(wording) ? { against: "caster" } : { against: "asked" };
}

/** A figure of the stat line, or null where it is wording or left out. */
export function figureOf(printed: number | string | undefined): number | null {
  return typeof printed === "number" ? printed : null;
}
