import type { Refusal, Table } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import { counted } from "../../core/wording.ts";
import type { Charge } from "./caster.ts";
import { type Pool, totalOf, withEdge } from "./dice.ts";
import type { Event } from "./events.ts";
import { formatDice } from "./format.ts";
import { type Outcome, outcomeOf, type Result, type Spent } from "./outcome.ts";
import { openPortal, type PortalPlan, planPortal } from "./portal.ts";
import { bestSave, resultAt, type Saver, type Saves, savesRoll } from "./saves.ts";
import { type Aim, defenceOf, finalDamage, namesOf, type Target } from "./target.ts";
import { SAVE_LABELS } from "./vocabulary.ts";

interface Saving {
  savers: Saver[];
  roll: Roll<Saves>;
  label: string;
}

/** `passed` lists those with a full success, by their place among the targets. */
interface Saved {
  failed: number;
  partial: number;
  passed: number[];
}

/** All that follows from one total on the damage dice, which every target shares (IA-R44). */
interface Blow {
  dealt: number[];
  hurt: number;
  saving: Saving | null;
}

/** A spell meeting its targets, whether it comes from a cast, a glyph or a later turn. */
export interface Strike {
  charge: Charge;
  targets: Target[];
  names: string[];
  pool: Pool | null;
  damage: Roll<number> | null;
  saving: Saving | null;
  portal: PortalPlan | null;
  /** By damage total. Each is worked out when that total first comes up. */
  blows: Map<number, Blow>;
}

// Where passing avoids damage, who passed matters as well as how many, and exact odds would grow without bound.
const MOST_DODGERS = 8;
const NO_SAVES: Saved = { failed: 0, partial: 0, passed: [] };

export function aimRefusals({ name, area, save, damage }: Charge, { targets, sight }: Aim): Refusal[] {
  const refusals: Refusal[] = [];
  if (sight === "blocked")
    refusals.push({ reason: "There is no line of sight. Move, or aim elsewhere.", rule: "IA-26" });
  if (area?.shape === "targets" && targets.length > area.count) {
    refusals.push({ reason: `${name} takes ${counted(area.count, "target")}, not ${targets.length}.`, rule: "IA-53" });
  }
  if (save && damage?.lands === "unless-saved" && targets.length > MOST_DODGERS) {
    refusals.push({ reason: `Grimoire weighs ${name} against ${MOST_DODGERS} targets at most.`, rule: "IA-34" });
  }
  if (save && targets.some((target) => target.save && !save.options.includes(target.save))) {
    const allowed = save.options.map((option) => SAVE_LABELS[option]).join(" or ");
    refusals.push({ reason: `The save against ${name} must be ${allowed}.`, rule: "IA-35" });
  }
  if (new Set(namesOf(targets)).size < targets.length) {
    refusals.push({ reason: "A spell hurts a creature once a turn. Give each target its own name.", rule: "IA-33" });
  }
  return refusals;
}

function savingOf(savers: Saver[], stakes: number[]): Saving | null {
  if (savers.length === 0) return null;
  const each = savers.map(({ name, save, pool }) => `${name}'s ${SAVE_LABELS[save]} save (${formatDice(pool)})`);
  return { savers, roll: savesRoll(savers, stakes), label: each.join(", then ") };
}

function saversOf(charge: Charge, aim: Aim, names: string[]): Saver[] {
  const { save, saveDr: dr, counter, manaPaid } = charge;
  const gap = (aim.rivalCost ?? manaPaid + 1) - manaPaid;
  if (!save || (counter && gap <= 0)) return [];
  // IA-R24: against Counterspell, a near miss is a miss.
  const bar = { dr, partialFrom: counter ? dr : dr - charge.proficiency };
  const help = { edge: Number(aim.sight === "unseen") - charge.disadvantage, bonus: counter ? gap - 1 : 0 };
  return aim.targets.map((one, target) => ({
    target,
    name: names[target] as string,
    ...bestSave(one, save.options, bar, help),
  }));
}

export function planStrike(charge: Charge, aim: Aim): Strike {
  const { damage, save, portal } = charge;
  const { targets } = aim;
  const names = namesOf(targets);
  const lands = damage && targets.length > 0 && (damage.lands !== "later" || aim.contact);
  // IA-R17: an unseen target hampers the damage only where there is no save for it to help.
  const edge = aim.advantage - aim.disadvantage - Number(aim.sight === "unseen" && !save);
  const pool = lands ? withEdge(damage, edge) : null;
  return {
    charge,
    targets,
    names,
    pool,
    damage: pool && totalOf(pool),
    saving: savingOf(saversOf(charge, aim, names), []),
    portal: portal ? planPortal(portal) : null,
    blows: new Map(),
  };
}

function blowOf({ charge: { damage, save }, targets, saving, blows }: Strike, rolled: number): Blow {
  const reducedBy = damage?.reducedBy ?? "nothing";
  const dealt = targets.map((target) => finalDamage(rolled, defenceOf(target, reducedBy), target.resistance));
  const hurt = dealt.filter(Boolean).length;
  const blow = { dealt, hurt, saving };
  const stakes = damage?.lands === "unless-saved" ? dealt : [];
  if (saving && (stakes.length > 0 || (save?.onlyIfDamaged && hurt < dealt.length))) {
    blow.saving = savingOf(
      saving.savers.filter(({ target }) => !save?.onlyIfDamaged || dealt[target]),
      stakes,
    );
  }
  blows.set(rolled, blow);
  return blow;
}

function rollSaves({ savers, roll, label }: Saving, table: Table<Event>): Saved {
  const saves = table.roll(roll, label, "IA-34");
  const saved: Saved = { failed: 0, partial: 0, passed: [] };
  savers.forEach(({ target, name, save, dr }, index) => {
    const result = resultAt(saves, index);
    if (result === "success") saved.passed.push(target);
    else saved[result === "failure" ? "failed" : "partial"]++;
    table.note({ kind: "save", target, name, save, dr, result });
  });
  return saved;
}

/** Deals each target its final damage, and returns the sum. */
function deal({ names, charge }: Strike, { dealt }: Blow, { passed }: Saved, table: Table<Event>): number {
  const avoidable = charge.damage?.lands === "unless-saved";
  return dealt.reduce((all, full, target) => {
    const damage = avoidable && passed.includes(target) ? 0 : full;
    table.note({ kind: "damage", target, name: names[target] as string, damage });
    return all + damage;
  }, 0);
}

export function runStrike(strike: Strike, spent: Spent, table: Table<Event>): Outcome {
  const kmOff = strike.portal ? openPortal(strike.portal, table) : 0;
  let blow: Blow | null = null;
  if (strike.damage) {
    const rolled = table.roll(strike.damage, "Damage", "IA-29");
    blow = strike.blows.get(rolled) ?? blowOf(strike, rolled);
  }
  const saving = blow ? blow.saving : strike.saving;
  const saves = saving ? rollSaves(saving, table) : NO_SAVES;
  const damage = blow ? deal(strike, blow, saves, table) : 0;

  const { failed, partial } = saves;
  const everyone = strike.targets.length;
  let result: Result = damage > 0 || failed + partial > 0 ? "some" : "none";
  if ((!blow || blow.hurt === everyone) && (!strike.saving || failed === everyone)) result = "full";
  if (strike.charge.counter) table.note({ kind: "counter", stopped: result === "full" });
  return outcomeOf(spent, kmOff > 0 ? "astray" : result, damage, failed, partial, kmOff);
}
