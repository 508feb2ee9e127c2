import { type Itemised, itemise } from "../../core/procedure.ts";
import { type Caster, MOST } from "./caster.ts";
import type { Break, Ending, Log, NiyalaTable } from "./events.ts";
import { isConstant, type Running, type SpellRef } from "./running.ts";
import { passRoll } from "./success.ts";
import { HOUR } from "./time.ts";

/** NI-26, NI-R28 */
export function leaveEcho(caster: Caster, { id, name }: SpellRef, form: string, hours: number, log: Log): Caster {
  if (hours === 0) return caster;
  log.note({ type: "echo", form, hours });
  const echoes = [...caster.echoes, { id, name, form, fadesAt: caster.clock + hours * HOUR }];
  // A full list gives up the echo that is nearest to fading.
  return { ...caster, echoes: echoes.sort((a, b) => a.fadesAt - b.fadesAt).slice(-MOST.echoes) };
}

export function endSpell(caster: Caster, { key, spell, form, paid }: Running, how: Ending, log: Log): Caster {
  log.note({ type: "ended", form, how });
  return leaveEcho({ ...caster, running: caster.running.filter((each) => each.key !== key) }, spell, form, paid, log);
}

export function isConcentrating(caster: Caster): boolean {
  return caster.casting !== null || caster.running.some(isConstant);
}

/** NI-R6 */
export function abandonCast(caster: Caster, log: Log): Caster {
  if (!caster.casting) return caster;
  log.note({ type: "abandoned", form: caster.casting.form });
  return { ...caster, casting: null };
}

/** Loses any cast under way and every Constant spell. NI-101 */
export function breakConcentration(caster: Caster, cause: Break, log: Log): Caster {
  if (!isConcentrating(caster)) return caster;
  log.note({ type: "broken", cause });
  return caster.running
    .filter(isConstant)
    .reduce((left, running) => endSpell(left, running, "broken", log), abandonCast(caster, log));
}

/** The target for keeping concentration through damage, and for attuning. */
export function willLessFour({ will }: Caster, label: string, rule: string): Itemised {
  return itemise([
    { label: "Will", value: will },
    { label, value: -4, rule },
  ]);
}

export function concentrationTarget(caster: Caster): Itemised {
  return willLessFour(caster, "Taking damage", "NI-20");
}

/** NI-20 */
export function concentrateThroughDamage(caster: Caster, table: NiyalaTable): Caster {
  if (!isConcentrating(caster)) return caster;
  if (!table.roll(passRoll(concentrationTarget(caster).total), "Will − 4 to keep concentrating", "NI-20")) {
    return breakConcentration(caster, "damage", table);
  }
  table.note({ type: "held" });
  return caster;
}
