import { type Itemised, itemise, type Part, type Refusal } from "../../core/procedure.ts";
import { counted } from "../../core/wording.ts";
import type { Caster } from "./caster.ts";
import { healthOf, manaOf, maxManaOf } from "./figures.ts";
import { MOST_DOUBLINGS, type Order, type Switches } from "./order.ts";
import type { Modification, Spell } from "./spell.ts";

export type Purchase = Order & { caster: Caster; spell: Spell; switches: Switches };

/** What paying some Mana does to a caster. */
export interface Payment {
  mana: number;
  manaLeft: number;
  healthLost: number;
  healthLeft: number;
  /** The overdraw takes the last of their Health. */
  lethal: boolean;
}

/** One way to pay for a cast, by how often its time is doubled. */
export interface Rung extends Payment {
  slowBy: number;
  timeFactor: number;
  /** The whole time, which for a glyph includes imbuing it. */
  seconds: number;
  /** Whether the cost is within maximum Mana. */
  allowed: boolean;
}

/** IA-17 to IA-19, and IA-R9. */
export function paymentOf(caster: Caster, mana: number): Payment {
  const healthLost = 2 * Math.max(0, mana - manaOf(caster));
  const healthLeft = Math.max(0, healthOf(caster) - healthLost);
  const manaLeft = Math.max(0, manaOf(caster) - mana);
  return { mana, manaLeft, healthLost, healthLeft, lethal: healthLost > 0 && healthLeft === 0 };
}

export function bought({ spell, modifications }: Purchase): (Modification & { times: number })[] {
  return spell.modifications.flatMap((modification, index) => {
    const times = modifications[index] ?? 0;
    return times > 0 ? [{ ...modification, times }] : [];
  });
}

export function isOpen({ mana }: Spell): boolean {
  return mana.open || mana.cost === undefined;
}

const PRICING_ORDER = ["total", "extra", "times"];
// Multiplied costs stop here, far past any maximum Mana, so that they stay finite.
const DEAREST = 1e9;

/** IA-46 and IA-R5. */
export function costOf(purchase: Purchase): Itemised {
  const { spell, glyph } = purchase;
  const typed = isOpen(spell) ? purchase.mana : undefined;
  let cost = typed ?? spell.mana.cost ?? 0;
  const parts: Part[] = [{ label: "Mana Cost", value: cost, rule: typed === undefined ? "IA-17" : "IA-S1" }];
  const inOrder = bought(purchase).sort((a, b) => PRICING_ORDER.indexOf(a.pricing) - PRICING_ORDER.indexOf(b.pricing));
  for (const { effect, mana, pricing, times } of inOrder) {
    const next = { total: mana, extra: cost + mana * times, times: Math.min(DEAREST, cost * mana) }[pricing];
    parts.push({ label: times > 1 ? `${effect} (×${times})` : effect, value: next - cost, rule: "IA-46" });
    cost = next;
  }
  return itemise([
    ...parts,
    ...purchase.ownModifications.map(({ name, mana }) => ({ label: name, value: mana, rule: "IA-S1" })),
    { label: "Extra days as a glyph", value: glyph?.extraDays ?? 0, rule: "IA-70" },
    { label: "Slow casting", value: -purchase.slowBy, rule: "IA-20" },
  ]);
}

function castingTime({ seconds, spell }: Purchase): number {
  return seconds ?? spell.time?.seconds ?? 0;
}

function canSlow(purchase: Purchase): boolean {
  return castingTime(purchase) > 0 && !purchase.spell.time?.reaction;
}

function fullCost(purchase: Purchase): number {
  return costOf(purchase).total + purchase.slowBy;
}

// IA-R7 and IA-R8.
function slowest(purchase: Purchase, full: number): number {
  return canSlow(purchase) ? Math.max(0, Math.min(MOST_DOUBLINGS, full - purchase.switches.leastCost)) : 0;
}

export function rungOf(purchase: Purchase, slowBy = purchase.slowBy, full = fullCost(purchase)): Rung {
  const mana = Math.max(0, full - slowBy);
  const timeFactor = 2 ** slowBy;
  // IA-R27: a glyph takes the time once to cast and once to imbue.
  const seconds = castingTime(purchase) * timeFactor * (purchase.glyph ? 2 : 1);
  const allowed = mana <= maxManaOf(purchase.caster);
  return { slowBy, timeFactor, seconds, allowed, ...paymentOf(purchase.caster, mana) };
}

/** Every way to pay, from at once to the slowest that the rules allow. */
export function ladderOf(purchase: Purchase): Rung[] {
  const full = fullCost(purchase);
  return Array.from({ length: slowest(purchase, full) + 1 }, (_, slowBy) => rungOf(purchase, slowBy, full));
}

function howOften(times: number): string {
  return ["once", "twice"][times - 1] ?? counted(times, "time");
}

function figureRefusals({ spell, mana, seconds }: Purchase): Refusal[] {
  const { name, time } = spell;
  const least = spell.mana.cost ?? 0;
  const refusals: Refusal[] = [];
  if (isOpen(spell) && (mana === undefined || mana < least)) {
    const floor = least > 0 ? `, ${least} or more` : "";
    refusals.push({ reason: `${name} has no fixed cost. Enter the Mana to spend${floor}.`, rule: "IA-S1" });
  } else if (!isOpen(spell) && mana !== undefined && mana !== least) {
    refusals.push({ reason: `${name} costs ${least} Mana. To spend more, add a modification.`, rule: "IA-S1" });
  }
  if (time && !time.reaction && (seconds ?? time.seconds) === undefined) {
    refusals.push({ reason: `The casting time is "${time.text}". Enter it in seconds.`, rule: "IA-R11" });
  }
  return refusals;
}

function modificationRefusals(purchase: Purchase): Refusal[] {
  const { spell, modifications } = purchase;
  const refusals: Refusal[] = [];
  if (modifications.slice(spell.modifications.length).some(Boolean)) {
    refusals.push({ reason: `${spell.name} lists no such modification. Add it as one of your own.`, rule: "IA-S1" });
  }
  const groups = new Set<string>();
  for (const { effect, times, most, atExpiry, pricing, group = pricing === "total" ? "total" : "" } of bought(
    purchase,
  )) {
    if (atExpiry) refusals.push({ reason: `"${effect}" is paid for when the spell runs out.`, rule: "IA-45" });
    if (times > most) refusals.push({ reason: `"${effect}" can be bought ${howOften(most)} at most.`, rule: "IA-46" });
    if (groups.has(group)) refusals.push({ reason: `"${effect}" replaces another choice. Pick one.`, rule: "IA-46" });
    if (group) groups.add(group);
  }
  return refusals;
}

export function paymentRefusals(purchase: Purchase): Refusal[] {
  const { caster, spell, slowBy, switches } = purchase;
  const refusals = [...figureRefusals(purchase), ...modificationRefusals(purchase)];
  const full = fullCost(purchase);
  const most = slowest(purchase, full);
  const maximum = maxManaOf(caster);
  if (slowBy > 0 && !canSlow(purchase)) {
    refusals.push({ reason: `${spell.name} has no casting time to double, so it cannot be slowed.`, rule: "IA-R8" });
  } else if (slowBy > most) {
    const way = most > 0 ? `Slow it ${howOften(most)} at most.` : "Cast it at its usual speed.";
    refusals.push({ reason: `Slow casting cannot bring the cost under ${switches.leastCost}. ${way}`, rule: "IA-R7" });
  }
  if (full - slowBy > maximum) {
    const needed = full - maximum;
    const way = needed <= most ? ` Slow it ${howOften(needed)} to bring the cost within your maximum.` : "";
    refusals.push({ reason: `It costs ${full - slowBy} Mana, and your maximum is ${maximum}.${way}`, rule: "IA-16" });
  }
  return refusals;
}
