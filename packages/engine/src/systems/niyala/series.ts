import type { Series } from "../../core/forecast.ts";
import { LIMITS } from "../../core/limits.ts";
import { type ChanceMeasure, chanceOf } from "../../core/measures.ts";
import type { Attempt } from "./attempt.ts";
import { reaches } from "./calamity.ts";
import { type CastOutcome, cast } from "./cast.ts";
import { planCast } from "./cast-plan.ts";
import { untilNextChange } from "./clock.ts";
import type { CalamityRow } from "./vocabulary.ts";

// Resistance changes no cost, and each spell is let go before the next, so neither subjects nor margins are rolled for.
const castAgain: typeof cast = { ...cast, plan: (attempt) => planCast({ ...attempt, subjects: [] }, false) };

function keyOf({ caster, manoeuvres }: CastOutcome): string {
  const { spells, disciplines } = caster.calamities;
  // Only the spell being cast and its discipline can change, and its results count the same on either.
  let results = 0;
  let onSpells = 0;
  let onDisciplines = 0;
  for (const each of spells) {
    results += each.results;
    onSpells += each.penalty;
  }
  for (const each of disciplines) {
    results += each.results;
    onDisciplines += each.penalty;
  }
  // The time matters only if the longest forecast could reach a new day, or the end of a spell or a ritual.
  const clock = untilNextChange(caster) > manoeuvres * LIMITS.casts ? "" : caster.clock;
  // Unstable Magery changes no cost, unless a critical failure can use up the last of the materials.
  const hands = caster.hands ? `${caster.calamities.unstableMagery}${caster.hands.map(({ count }) => count)}` : "";
  return `${caster.tally}|${results}|${onSpells}|${onDisciplines}|${clock}|${hands}`;
}

function rowOrWorse(label: string, least: CalamityRow): ChanceMeasure<CastOutcome> {
  return chanceOf(label, ({ calamity }) => reaches(calamity, least));
}

const earlyRisks = {
  overThreshold: chanceOf("Tally over the Threshold", ({ caster }: CastOutcome) => caster.tally > caster.threshold),
  calamity: rowOrWorse("A calamity", "9-10"),
};

function until(label: string, last: CalamityRow, risks: Series<typeof cast>["risks"]): Series<typeof cast> {
  return {
    label,
    procedure: castAgain,
    ends: ({ calamity }) => reaches(calamity, last),
    key: keyOf,
    next: (attempt, { caster }): Attempt => ({ ...attempt, caster }),
    risks,
  };
}

/** The same cast again and again until the first calamity. A lasting spell is let go before the next cast. */
export const untilCalamity = until("A calamity strikes", "9-10", earlyRisks);

/** The same, pressing on as calamities stack, until the burn. */
export const untilBurn = until("The caster burns", "21+", {
  ...earlyRisks,
  wholeDiscipline: rowOrWorse("A calamity on the whole discipline", "13-15"),
  unstableMagery: rowOrWorse("Unstable Magery", "18"),
  field: rowOrWorse("An Unstable Mana field", "19-20"),
  burn: rowOrWorse("The 3d burn", "21+"),
});
