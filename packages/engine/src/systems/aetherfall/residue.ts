import type { Table } from "../../core/procedure.ts";
import { reading } from "../../core/roll.ts";
import { die } from "../../core/sums.ts";
import { counted } from "../../core/wording.ts";
import type { Caster, Residue } from "./caster.ts";
import type { Event, Log } from "./events.ts";
import { hpLeft } from "./tracks.ts";
import { PERMANENT, symptomOf, wildEffectAt } from "./wild-effects.ts";

const FACE = reading(die(10), Number, (face) => `${face}: ${wildEffectAt(face).name}`);

const DURATIONS = {
  hours: reading(
    die(4),
    (hours) => hours * 60,
    (hours) => counted(hours, "hour"),
  ),
  days: reading(
    die(4),
    (days) => days * 1440,
    (days) => counted(days, "day"),
  ),
};

export function rollFace(table: Table<Event>): number {
  return table.roll(FACE, "Wild effect", "AF-43");
}

/** How many times an effect has come since its residue last cleared. */
export function stageOf({ residue }: Caster, face: number): number {
  for (const held of residue) if (held.face === face) return held.stage;
  return 0;
}

export function isShowing({ stage, minutesLeft, awaitsTouch }: Residue): boolean {
  return stage === PERMANENT || minutesLeft > 0 || awaitsTouch;
}

/** Gives the caster the next stage of an effect, in place of the last (AF-46, AF-47, AF-R26). */
export function afflict(caster: Caster, face: number, table: Table<Event>): Caster {
  const stage = stageOf(caster, face) + 1;
  if (stage > PERMANENT) {
    table.note({ kind: "alreadyPermanent", face });
    return caster;
  }
  const { lasts } = symptomOf(face, stage);
  let minutes = typeof lasts === "number" ? lasts : 0;
  if (lasts === "hours" || lasts === "days")
    minutes = table.roll(DURATIONS[lasts], "Duration", wildEffectAt(face).rule);
  table.note({ kind: "wildEffect", face, stage, minutes });

  const residue = caster.residue.filter((held) => held.face !== face);
  residue.push({ face, stage, minutesLeft: minutes, awaitsTouch: lasts === "touch" });
  const after = { ...caster, residue };
  if (stage === PERMANENT && hpLeft(after) === 0 && hpLeft(caster) > 0) table.note({ kind: "collapsed" });
  return after;
}

export function casterAfter(caster: Caster, minutes: number, log: Log): Caster {
  const residue = caster.residue.map((held) => {
    if (held.minutesLeft > 0 && held.minutesLeft <= minutes) log.note({ kind: "symptomEnded", face: held.face });
    return { ...held, minutesLeft: Math.max(0, held.minutesLeft - minutes) };
  });
  return { ...caster, residue };
}

/** What a long rest leaves, judged as the rest begins (AF-R25). */
export function clearResidue(caster: Caster, log: Log): Caster {
  for (const held of caster.residue) {
    if (held.stage < PERMANENT)
      log.note({ kind: isShowing(held) ? "residueStays" : "residueCleared", face: held.face });
  }
  return { ...caster, residue: caster.residue.filter(isShowing) };
}
