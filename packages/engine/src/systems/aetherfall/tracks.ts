import type { Part, Refusal } from "../../core/procedure.ts";
import { type Caster, type Residue, withLosses } from "./caster.ts";
import type { Log } from "./events.ts";
import { type Attribute, EP_BANDS, HP_BANDS } from "./vocabulary.ts";
import { symptomOf } from "./wild-effects.ts";

const BANDS = 4;
const PENALTIES = [0, -10, -25, -50];

/** EP or HP, as a gauge shows them. */
export interface Track {
  max: number;
  left: number;
  /** Points in each of the four bands. */
  bandSize: number;
  band: string;
  penalty: number;
}

/** What permanent wild effects have taken from an attribute (AF-R28). */
export function lossOf({ residue }: Caster, attribute: Attribute): number {
  let loss = 0;
  for (let index = 0; index < residue.length; index++) {
    const { face, stage } = residue[index] as Residue;
    if (symptomOf(face, stage).lowers === attribute) loss++;
  }
  return loss;
}

function maxEp(caster: Caster): number {
  return caster.maxEp ?? BANDS * (7 + caster.attributes.PW);
}

function maxHp(caster: Caster): number {
  const whole = caster.maxHp ?? BANDS * (7 + caster.attributes.BR);
  return caster.residue.length === 0 ? whole : Math.max(0, whole - BANDS * lossOf(caster, "BR"));
}

export function epLeft(caster: Caster): number {
  return Math.max(0, maxEp(caster) - caster.epLost);
}

export function hpLeft(caster: Caster): number {
  return Math.max(0, maxHp(caster) - caster.hpLost);
}

// The band is the one that holds the last point lost (AF-R13).
function trackOf(max: number, left: number, names: readonly string[]): Track {
  const bandSize = Math.ceil(max / BANDS);
  const band = left === 0 ? BANDS - 1 : Math.max(0, Math.ceil((max - left) / bandSize) - 1);
  return { max, left, bandSize, band: names[band] as string, penalty: PENALTIES[band] as number };
}

export function epTrack(caster: Caster): Track {
  return trackOf(maxEp(caster), epLeft(caster), EP_BANDS);
}

export function hpTrack(caster: Caster): Track {
  return trackOf(maxHp(caster), hpLeft(caster), HP_BANDS);
}

export function bandPenalties(caster: Caster): Part[] {
  return [epTrack(caster), hpTrack(caster)].map(({ band, penalty }) => ({
    label: band,
    value: penalty,
    rule: "AF-P4",
  }));
}

export function collapsedRefusals(caster: Caster): Refusal[] {
  if (hpLeft(caster) > 0) return [];
  return [{ reason: `${caster.name} has collapsed at 0 HP, and needs rest or healing first.`, rule: "AF-P5" }];
}

/** HP damage from the exhaustion that EP cannot cover (AF-68, AF-R15). */
export function overflowDamage(cost: number, ep: number): number {
  return cost > ep ? Math.floor((cost - ep) / 2) : 0;
}

export function exhaust(caster: Caster, cost: number, rule: string, log: Log): Caster {
  const ep = epLeft(caster);
  const left = Math.max(0, ep - cost);
  const spent = withLosses(caster, maxEp(caster) - left, caster.hpLost);
  log.note({ kind: "exhaustion", cost, left, rule });
  if (left === 0 && ep > 0) log.note({ kind: "incapacitated" });
  if (cost <= ep) return spent;
  const damage = overflowDamage(cost, ep);
  log.note({ kind: "overflow", unpaid: cost - ep, damage });
  return damage > 0 ? hurt(spent, damage, "AF-68", log) : spent;
}

export function hurt(caster: Caster, amount: number, rule: string, log: Log): Caster {
  const hp = hpLeft(caster);
  const left = Math.max(0, hp - amount);
  log.note({ kind: "damage", amount, left, rule });
  if (left === 0 && hp > 0) log.note({ kind: "collapsed" });
  return withLosses(caster, caster.epLost, maxHp(caster) - left);
}

export function regain(caster: Caster, track: "EP" | "HP", points: number, rule: string, log: Log): Caster {
  const max = track === "EP" ? maxEp(caster) : maxHp(caster);
  const before = track === "EP" ? epLeft(caster) : hpLeft(caster);
  const left = Math.min(max, before + points);
  log.note({ kind: "regained", track, amount: left - before, left, rule });
  return track === "EP" ? { ...caster, epLost: max - left } : { ...caster, hpLost: max - left };
}
