import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import type { Refusal } from "../../core/procedure.ts";
import { added, type Caster, casterSchema, MOST, type RunningSpell } from "./caster.ts";
import { type Change, defineChange, inTurn } from "./change.ts";

function ending(
  caster: Caster,
  ends: (spell: RunningSpell) => boolean,
  kind: "expired" | "concentration-broken" | "ended",
): Change {
  const events = caster.running.filter(ends).map(({ name }) => ({ kind, spell: name }));
  return {
    caster: events.length > 0 ? { ...caster, running: caster.running.filter((spell) => !ends(spell)) } : caster,
    events,
  };
}

/** Any test or injury ends the running spells that need concentration (ED-P12, ED-R17). */
export function breakConcentration(caster: Caster): Change {
  return ending(caster, (spell) => spell.concentration, "concentration-broken");
}

/** Counts running spells down. */
export function passRounds(caster: Caster, rounds: number): Change {
  const running = caster.running.map((spell) =>
    spell.roundsLeft === null ? spell : { ...spell, roundsLeft: spell.roundsLeft - rounds },
  );
  return ending({ ...caster, running }, ({ roundsLeft }) => roundsLeft !== null && roundsLeft <= 0, "expired");
}

/** Rounds in which the caster makes tests. */
export function testingRounds(caster: Caster, rounds = 1): Change {
  return inTurn(caster, breakConcentration, (now) => passRounds(now, rounds));
}

export function injure(caster: Caster, amount: number): Change {
  return breakConcentration({ ...caster, damage: added(caster.damage, amount) });
}

/** Records damage to the caster. */
export const takeDamage = defineChange({
  label: "Take damage",
  input: z.object({ caster: casterSchema, amount: whole(1, 1000) }),
  refusals: () => [],
  plan({ caster, amount }) {
    const hurt = injure(caster, amount);
    const kept = caster.weave ? [{ kind: "threads-kept" } as const] : [];
    return { caster: hurt.caster, events: [{ kind: "hurt", amount }, ...hurt.events, ...kept] };
  },
});

const runningInput = z.object({
  caster: casterSchema,
  /** The spell's place in `caster.running`, from 0. */
  index: whole(0, MOST.running - 1),
});

function runningRefusals({ caster, index }: z.output<typeof runningInput>): Refusal[] {
  return caster.running[index] ? [] : [{ reason: `${caster.name} has no such running spell.`, rule: "ED-S5" }];
}

/** Ends a running spell early. */
export const endSpell = defineChange({
  label: "End a spell",
  input: runningInput,
  refusals: runningRefusals,
  plan: ({ caster, index }) => ending(caster, (spell) => spell === caster.running[index], "ended"),
});

/** Sets whether a running spell needs concentration. */
export const markConcentration = defineChange({
  label: "Mark a spell as needing concentration",
  input: z.extend(runningInput, { concentration: z._default(z.boolean(), true) }),
  refusals: runningRefusals,
  plan({ caster, index, concentration }) {
    const spell = caster.running[index] as RunningSpell;
    const running = caster.running.map((other) => (other === spell ? { ...spell, concentration } : other));
    return { caster: { ...caster, running }, events: [{ kind: "concentrating", spell: spell.name, concentration }] };
  },
});
