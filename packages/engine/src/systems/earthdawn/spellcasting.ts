import { noteAll } from "../../core/log.ts";
import { amountOf, type Band, chanceOf } from "../../core/measures.ts";
import { type Itemised, itemise, type Part, type Refusal, type Table } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import { type Caster, MOST } from "./caster.ts";
import type { Change } from "./change.ts";
import { armorRefusals, damageRoll, defeatsArmor, type Effect, effectOf } from "./effect.ts";
import type { Event } from "./events.ts";
import { askFor, type Casting, methodParts, type Route } from "./methods.ts";
import { payRawMagic, type RawMagic, type RawRisk, rawMagicOf, riskOf, type Toll } from "./raw-magic.ts";
import { testingRounds } from "./running.ts";
import type { Spell } from "./spell.ts";
import { castingDifficultyOf, durationOf, lasting } from "./stat-line.ts";
import { chanceThat, gradedTest, meanOf } from "./step-rolls.ts";
import { type Thresholds, thresholdsOf } from "./success-levels.ts";
import { rollLabel, type Step, spellcastingParts, stepOf } from "./talents.ts";
import { LEVEL_LABELS, LEVELS, type Level } from "./vocabulary.ts";

const OWN_DEFENSE = 2;

/** The casting round, as far as it is known before the dice. */
export interface Spellcasting {
  step: Step;
  difficulty: Itemised;
  thresholds: Thresholds;
  label: string;
  test: Roll<number>;
  effect: Effect | null;
  raw: RawMagic | null;
}

export interface CastOutcome extends Toll {
  /** "unwoven" is a whole cast that ran out of rounds before its last thread. */
  level: Level | "unwoven";
  /** The round of the cast, counting from the first thread. */
  rounds: number;
  /** Dealt to the target, after armor. */
  damage: number;
  armorDefeated: boolean;
}

/** What the Spellcasting Test must reach, or null where the player has to say (ED-S7). */
export function difficultyOf({ caster, target, spell, castingDifficulty, onSelf }: Casting): Part | null {
  if (castingDifficulty !== undefined) return { label: "Difficulty given", value: castingDifficulty, rule: "ED-S7" };
  const printed = castingDifficultyOf(spell);
  if (printed.against === "asked") return null;
  if (printed.against === "figure") return { label: "Casting difficulty", value: printed.figure, rule: "ED-14" };
  if (onSelf) return { label: "Own Spell Defense, lowered", value: OWN_DEFENSE, rule: "ED-P15" };
  if (printed.against === "caster")
    return { label: "Caster's Spell Defense", value: caster.spellDefense, rule: "ED-14" };
  return { label: "Target's Spell Defense", value: target.spellDefense, rule: "ED-14" };
}

export function difficultyRefusals(casting: Casting): Refusal[] {
  const { name, castingDifficulty } = casting.spell;
  return difficultyOf(casting) ? [] : [askFor(name, "casting difficulty", castingDifficulty)];
}

export function castingRoundRefusals(casting: Casting): Refusal[] {
  const full = { reason: `A sheet tracks at most ${MOST.running} running spells. End one first.`, rule: "ED-S5" };
  return [
    ...difficultyRefusals(casting),
    ...armorRefusals(casting),
    ...(casting.caster.running.length < MOST.running ? [] : [full]),
  ];
}

export function spellcastingOf(casting: Casting, route: Route): Spellcasting {
  const { caster, spell, target, region } = casting;
  const { edition } = casting.switches;
  const step = stepOf([...spellcastingParts(caster), ...methodParts(casting, route)], edition);
  // A cast is refused without a difficulty. A list still needs figures, so it supposes the commonest one.
  const supposed = { label: "Target's Spell Defense, supposed", value: target.spellDefense, rule: "ED-S7" };
  const difficulty = itemise([difficultyOf(casting) ?? supposed]);
  return {
    step,
    difficulty,
    thresholds: thresholdsOf(difficulty.total, edition),
    label: rollLabel("Spellcasting Test", step),
    test: gradedTest(step.total, difficulty.total, edition),
    effect: casting.rollEffect ? effectOf(casting) : null,
    raw: route.method === "raw" ? rawMagicOf(caster, spell.circle, region, edition) : null,
  };
}

/** The caster that each grade of Spellcasting Test leaves, once `rounds` have passed. Any test spends the threads (ED-R13). */
export function endingsOf(before: Caster, spell: Spell, rounds: number): Change[] {
  const { id, name, circle, concentration } = spell;
  const { caster, events } = testingRounds({ ...before, weave: null }, rounds);
  const duration = durationOf(spell);
  return LEVELS.map((level, grade): Change => {
    if (grade === 0) return { caster, events: [...events, { kind: "cast-failed", spell: name }] };
    const lasts = duration && lasting(duration, caster.spellcasting.rank, grade);
    // The casting round is the first round of the duration.
    const roundsLeft = lasts && lasts.rounds - 1;
    const runs = roundsLeft === null ? spell.duration !== undefined || concentration : roundsLeft > 0;
    return {
      caster: runs
        ? { ...caster, running: [...caster.running, { id, name, circle, roundsLeft, concentration }] }
        : caster,
      events: [...events, { kind: "cast", spell: name, level, lasts: runs && lasts ? lasts.text : null }],
    };
  });
}

export function outcomeOf(caster: Caster, level: CastOutcome["level"], rounds: number): CastOutcome {
  return { caster, level, rounds, damage: 0, armorDefeated: false, warped: false, warpingDamage: 0, marked: false };
}

const ARMOR_DEFEATED: Event = { kind: "armor-defeated" };

/** The casting round: the Spellcasting Test, the Effect Test and the price of raw magic. */
export function castSpell(plan: Spellcasting, endings: Change[], rounds: number, table: Table<Event>): CastOutcome {
  const { effect, raw } = plan;
  const grade = table.roll(plan.test, plan.label, "ED-13");
  const { caster, events } = endings[grade] as Change;
  const outcome = outcomeOf(caster, LEVELS[grade] as Level, rounds);
  noteAll(events, table);

  if (effect !== null && grade > 0) {
    if (effect.damage) {
      outcome.armorDefeated = defeatsArmor(effect, grade);
      if (outcome.armorDefeated) table.note(ARMOR_DEFEATED);
      outcome.damage = table.roll(damageRoll(effect, grade), effect.label, "ED-R6");
      table.note({ kind: "damage", amount: outcome.damage });
    } else table.report(effect.whole, effect.label, "ED-R6");
  }
  if (raw !== null) payRawMagic(raw, outcome, table);
  return outcome;
}

export function meanDamageOf(test: Roll<number>, effect: Effect | null): number | null {
  if (!effect?.damage) return null;
  return meanOf(test, (grade) => (grade > 0 ? meanOf(damageRoll(effect, grade)) : 0));
}

export interface CastingPreview {
  step: Step;
  difficulty: Itemised;
  thresholds: Thresholds;
  chance: number;
  effect: { step: Step; mean: number; damage: boolean; armor: Part | null; defeatable: boolean } | null;
  /** Over all casts, failures included, after armor. Null for a spell that deals none. */
  meanDamage: number | null;
  raw: RawRisk | null;
}

export function previewOf({ step, difficulty, thresholds, test, effect, raw }: Spellcasting): CastingPreview {
  return {
    step,
    difficulty,
    thresholds,
    chance: chanceThat(test),
    effect: effect && {
      step: effect.step,
      mean: meanOf(effect.whole),
      damage: effect.damage,
      armor: effect.armor,
      defeatable: effect.defeatable,
    },
    meanDamage: meanDamageOf(test, effect),
    raw: raw && riskOf(raw),
  };
}

const TONES = { failure: "bad", average: "poor", good: "fair", excellent: "good", extraordinary: "great" } as const;
export const LEVEL_BANDS: Band<Level>[] = LEVELS.map((value) => ({
  value,
  label: LEVEL_LABELS[value],
  tone: TONES[value],
}));

export function worked({ level }: CastOutcome): boolean {
  return level !== "failure" && level !== "unwoven";
}

export const castMeasures = {
  works: chanceOf("The spell works", worked),
  damage: amountOf("Damage dealt", ({ damage }: CastOutcome) => damage),
  armorDefeated: chanceOf("Armor-Defeating Hit", ({ armorDefeated }: CastOutcome) => armorDefeated),
  warpingDamage: amountOf("Warping damage", ({ warpingDamage }: CastOutcome) => warpingDamage),
  marked: chanceOf("Horror mark", ({ marked }: CastOutcome) => marked),
};
