import { noteAll } from "../../core/log.ts";
import type { Table } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import { added, type Caster } from "./caster.ts";
import type { Event } from "./events.ts";
import { injure } from "./running.ts";
import { chanceThat, hazardTest, meanOf, totalRoll } from "./step-rolls.ts";
import { rollLabel, type Step, stepOf } from "./talents.ts";
import { type Edition, REGION_LABELS, type Region } from "./vocabulary.ts";

// ED-P20: steps added to the spell's Circle. A Safe region has no Horror Mark Test.
const REGION_STEPS: Record<Region, { warping: number; damage: number; horrorMark: number | null }> = {
  safe: { warping: 0, damage: 4, horrorMark: null },
  open: { warping: 5, damage: 8, horrorMark: 2 },
  tainted: { warping: 10, damage: 12, horrorMark: 5 },
  corrupt: { warping: 15, damage: 16, horrorMark: 10 },
};

interface Hazard<T> {
  step: Step;
  label: string;
  roll: Roll<T>;
}

export interface RawMagic {
  region: Region;
  warping: Hazard<boolean>;
  damage: Hazard<number>;
  horrorMark: Hazard<boolean> | null;
}

/** What raw magic did to the caster. */
export interface Toll {
  caster: Caster;
  warped: boolean;
  warpingDamage: number;
  marked: boolean;
}

export function rawMagicOf(caster: Caster, circle: number, region: Region, edition: Edition): RawMagic {
  function hazard<T>(name: string, steps: number, rollOf: (step: number) => Roll<T>): Hazard<T> {
    const place = { label: `${REGION_LABELS[region]} region`, value: steps, rule: "ED-P20" };
    const step = stepOf([{ label: "Spell's Circle", value: circle }, place], edition);
    return { step, label: rollLabel(name, step), roll: rollOf(step.total) };
  }
  const againstCaster = (step: number): Roll<boolean> => hazardTest(step, caster.spellDefense, edition);
  const { warping, damage, horrorMark } = REGION_STEPS[region];
  return {
    region,
    warping: hazard("Warping Test", warping, againstCaster),
    damage: hazard("Warping damage", damage, (step) => totalRoll(step, edition, caster.mysticArmor)),
    horrorMark: horrorMark === null ? null : hazard("Horror Mark Test", horrorMark, againstCaster),
  };
}

/** Rolls the price of one raw Spellcasting Test (ED-R20), and writes it into `toll`. */
export function payRawMagic({ warping, damage, horrorMark }: RawMagic, toll: Toll, table: Table<Event>): void {
  toll.warped = table.roll(warping.roll, warping.label, "ED-P20");
  if (toll.warped) {
    toll.warpingDamage = table.roll(damage.roll, damage.label, "ED-P20");
    table.note({ kind: "warped", amount: toll.warpingDamage });
  }
  if (toll.warpingDamage > 0) {
    const hurt = injure(toll.caster, toll.warpingDamage);
    toll.caster = hurt.caster;
    noteAll(hurt.events, table);
  }
  toll.marked = horrorMark !== null && table.roll(horrorMark.roll, horrorMark.label, "ED-R20");
  if (toll.marked) {
    toll.caster = { ...toll.caster, horrorMarks: added(toll.caster.horrorMarks, 1) };
    table.note({ kind: "marked" });
  }
}

/** The exact price of one raw cast in one region. */
export interface RawRisk {
  region: Region;
  warpingStep: Step;
  damageStep: Step;
  horrorMarkStep: Step | null;
  /** The chance that the Warping Test succeeds. */
  warped: number;
  /** The chance that any damage gets past Mystic Armor. */
  hurt: number;
  /** Over all casts, warped or not. */
  meanDamage: number;
  marked: number;
}

export function riskOf({ region, warping, damage, horrorMark }: RawMagic): RawRisk {
  const warped = chanceThat(warping.roll);
  return {
    region,
    warpingStep: warping.step,
    damageStep: damage.step,
    horrorMarkStep: horrorMark?.step ?? null,
    warped,
    hurt: warped * chanceThat(damage.roll),
    meanDamage: warped * meanOf(damage.roll),
    marked: horrorMark ? chanceThat(horrorMark.roll) : 0,
  };
}
