import { amountOf, categoryOf, chanceOf, share, type WeightedBand } from "../../core/measures.ts";
import { type Itemised, itemise, type Part } from "../../core/procedure.ts";
import type { Distribution, Roll } from "../../core/roll.ts";
import { CALAMITY_BANDS, calamityRoll, hasCalamities, multiplierOf, reaches, suffer } from "./calamity.ts";
import { activeRituals, type Caster } from "./caster.ts";
import type { Log, NiyalaEvent, NiyalaTable } from "./events.ts";
import { MOST_FEEDBACK, type Running, type SpellRef } from "./running.ts";
import type { Switches } from "./switches.ts";
import type { CalamityRow } from "./vocabulary.ts";

export const RITUAL_MULTIPLIER = 5;

/** A cost after calamities, the ritual and Economised. Each part is what that step adds. NI-R22 */
export function costOf(caster: Caster, spell: SpellRef, listed: readonly Part[], economised: boolean): Itemised {
  const base = itemise(listed).total;
  const calamity = multiplierOf(caster.calamities, spell);
  const ritual = activeRituals(caster) > 0 ? RITUAL_MULTIPLIER : 1;
  const parts = [
    ...listed,
    { label: `Calamities, ×${calamity}`, value: base * (calamity - 1), rule: "NI-R13" },
    { label: `After the ritual, ×${ritual}`, value: base * calamity * (ritual - 1), rule: "NI-55" },
  ];
  if (economised) {
    parts.push(
      calamity > 1
        ? { label: `Economised, ×${calamity} to ×${calamity - 1}`, value: -base * ritual, rule: "NI-67" }
        : { label: "Economised, halved", value: -Math.floor((base * ritual) / 2), rule: "NI-66" },
    );
  }
  return itemise(parts);
}

/** What maintaining or repeating a running spell costs now. */
export function upkeepOf(caster: Caster, { spell, upkeep, economised, charge }: Running): Itemised {
  const listed = charge ? { label: "Cost", rule: "NI-71" } : { label: "Maintenance", rule: "NI-29" };
  return costOf(caster, spell, [{ ...listed, value: upkeep }], economised);
}

/** Where a cost leaves the Tally, and the calamity roll that it calls for, if any. */
export interface Payment {
  cost: number;
  from: number;
  tally: number;
  threshold: number;
  bonus: number;
  roll: Roll<CalamityRow> | null;
}

/** NI-33, NI-R10, NI-H2 */
export function paymentOf(
  { tally: from, threshold }: Pick<Caster, "tally" | "threshold">,
  cost: number,
  switches: Switches,
): Payment {
  const tally = Math.min(from + cost, MOST_FEEDBACK);
  const rolls = cost > 0 && tally > threshold && (switches.calamity === "every-payment" || from <= threshold);
  const bonus = rolls ? Math.floor((tally - threshold) / 5) : 0;
  return { cost, from, tally, threshold, bonus, roll: rolls ? calamityRoll(bonus) : null };
}

export function paidEvent({ cost, tally, threshold }: Payment, rule: string): NiyalaEvent {
  return { type: "paid", cost, tally, threshold, rule };
}

export function rollCalamity({ roll }: Payment, table: NiyalaTable): CalamityRow {
  return roll ? table.roll(roll, "Calamity", "NI-34") : "2-8";
}

/** What any procedure that can cost Feedback leaves. */
export interface Paid {
  caster: Caster;
  paid: number;
  /** The worst row rolled. It is "2-8" too when no roll was due. */
  calamity: CalamityRow;
}

export function unpaid(caster: Caster): Paid {
  return { caster, paid: 0, calamity: "2-8" };
}

/** Pays to maintain or repeat a running spell, and faces any calamity. */
export function payUpkeep(caster: Caster, running: Running, switches: Switches, table: NiyalaTable): Paid {
  const payment = paymentOf(caster, upkeepOf(caster, running).total, switches);
  if (payment.cost > 0) table.note(paidEvent(payment, "NI-33"));
  const calamity = rollCalamity(payment, table);
  const after = suffer({ ...caster, tally: payment.tally }, calamity, running.spell, table);
  return { caster: after, paid: payment.cost, calamity };
}

/** NI-36, NI-R18 */
export function withTally(caster: Caster, tally: number, by: "day" | "ritual" | "hand", log: Log): Caster {
  const to = Math.max(0, tally);
  log.note({ type: "tallied", by, from: caster.tally, to });
  if (to > 0 || !hasCalamities(caster.calamities)) return { ...caster, tally: to };
  log.note({ type: "cleared" });
  return { ...caster, tally: 0, calamities: { spells: [], disciplines: [], unstableMagery: false, field: 0 } };
}

/** A payment before it is made. Its chances suppose that it is made. */
export interface Gauge {
  from: number;
  to: number;
  threshold: number;
  over: number;
  rolls: boolean;
  bonus: number;
  /** Each row of the table, worst first. */
  rows: WeightedBand<CalamityRow>[];
  /** The chance of 9 or more. */
  calamity: number;
  /** The chance of 13 or more. */
  wholeDiscipline: number;
}

const NO_ROLL: Distribution<CalamityRow> = { values: ["2-8"], chances: new Float64Array([1]) };

export function gaugeOf({ from, tally, threshold, bonus, roll }: Payment): Gauge {
  const { values, chances } = roll?.distribution() ?? NO_ROLL;
  function chanceThat(holds: (row: CalamityRow) => boolean): number {
    const weigh = (wanted: boolean): number =>
      values.reduce((all, row, index) => (holds(row) === wanted ? all + (chances[index] as number) : all), 0);
    return share(weigh(true), weigh(false));
  }
  return {
    from,
    to: tally,
    threshold,
    over: Math.max(0, tally - threshold),
    rolls: roll !== null,
    bonus,
    rows: CALAMITY_BANDS.map((band) => ({ ...band, chance: chanceThat((row) => row === band.value) })),
    calamity: chanceThat((row) => row !== "2-8"),
    wholeDiscipline: chanceThat((row) => reaches(row, "13-15")),
  };
}

export const feedbackMeasures = {
  calamityRow: categoryOf("Calamity table", CALAMITY_BANDS, ({ calamity }: Paid) => calamity),
  calamity: chanceOf("Calamity", ({ calamity }: Paid) => calamity !== "2-8"),
  paid: amountOf("Feedback paid", ({ paid }: Paid) => paid),
  tally: amountOf("Tally afterwards", ({ caster }: Paid) => caster.tally),
};
