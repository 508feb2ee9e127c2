import * as z from "zod/mini";
import { defineProcedure, type Refusal, type Table } from "../../core/procedure.ts";
import { type Caster, type Charge, casterSchema, key, MOST_KEPT, type Running } from "./caster.ts";
import { amended, apply, type Change, ending, paying, unchanged } from "./change.ts";
import { describe, type Event } from "./events.ts";
import { maxManaOf } from "./figures.ts";
import { effectMeasures } from "./outcome.ts";
import { paymentOf } from "./payment.ts";
import { aimRefusals, planStrike, runStrike } from "./strike.ts";
import { figuresOf } from "./strike-figures.ts";
import { aimSchema, namesOf } from "./target.ts";

/** `running` is the key of one of the caster's running spells. */
const chosen = z.object({ caster: casterSchema, running: key });
type Chosen = z.output<typeof chosen>;

function spellOf({ caster, running }: Chosen): Running {
  return caster.running.find(({ key }) => key === running) as Running;
}

function refusing<Input extends Chosen>(
  more: (input: Input, spell: Running) => Refusal[],
): (input: Input) => Refusal[] {
  return (input) => {
    const spell = spellOf(input);
    return spell ? more(input, spell) : [{ reason: "That spell is no longer running.", rule: "IA-38" }];
  };
}

function replacing({ running }: Caster, spell: Running): Pick<Caster, "running"> {
  return { running: running.map((other) => (other.key === spell.key ? spell : other)) };
}

const lingerInput = z.extend(aimSchema, {
  ...chosen.shape,
  /** Which of the spell's rolls this moment calls for. */
  rolls: z._default(z.enum(["both", "damage", "save"]), "both"),
});
type Linger = z.output<typeof lingerInput>;

// IA-37: disadvantage that was bought does not reach a later save.
function laterCharge(input: Linger): Charge {
  const { damage, save, portal: _opened, ...rest } = spellOf(input).charge;
  return {
    ...rest,
    disadvantage: 0,
    ...(damage && input.rolls !== "save" ? { damage } : {}),
    ...(save && input.rolls !== "damage" ? { save } : {}),
  };
}

/** Rolls a running spell's damage or save again, on contact or on a later turn. */
export const linger = defineProcedure({
  label: "Roll a running spell",
  input: lingerInput,
  refusals: refusing((input: Linger, { struck }) => {
    const charge = laterCharge(input);
    if (!charge.damage && !charge.save) return [{ reason: `${charge.name} has no such roll.`, rule: "IA-38" }];
    const again = charge.damage ? namesOf(input.targets).filter((name) => struck.includes(name)) : [];
    return [
      ...aimRefusals(charge, input),
      ...again.map((name) => ({
        reason: `${charge.name} has already struck ${name} this turn. Move on to the next turn.`,
        rule: "IA-33",
      })),
    ];
  }),
  plan(input) {
    const spell = spellOf(input);
    const strike = planStrike(laterCharge(input), { ...input, contact: true });
    const struck = [...spell.struck, ...(strike.damage ? strike.names : [])].slice(-MOST_KEPT);
    const caster = { ...input.caster, ...replacing(input.caster, { ...spell, struck }) };
    return { strike, spent: { caster, manaPaid: 0, healthLost: 0 } };
  },
  preview: ({ strike }) => figuresOf(strike),
  run: ({ strike, spent }, table: Table<Event>) => runStrike(strike, spent, table),
  describe,
  measures: effectMeasures,
});

/** Pays for a modification that falls due at expiry, and adds its time to what is left (IA-45). */
export const renew = defineProcedure({
  label: "Renew a spell",
  input: chosen,
  refusals: refusing(({ caster }: Chosen, { charge: { name, renewal } }) => {
    if (!renewal) return [{ reason: `${name} has no modification that prolongs it. Cast it again.`, rule: "IA-45" }];
    if (renewal.mana <= maxManaOf(caster)) return [];
    return [{ reason: `It costs ${renewal.mana} Mana, and your maximum is ${maxManaOf(caster)}.`, rule: "IA-16" }];
  }),
  plan(input) {
    const { caster } = input;
    const spell = spellOf(input);
    const { name, renewal = { mana: 0, seconds: 0 } } = spell.charge;
    const payment = paymentOf(caster, renewal.mana);
    const seconds = (spell.secondsLeft ?? 0) + renewal.seconds;
    const longer = replacing(caster, { ...spell, secondsLeft: seconds });
    return { payment, ...amended(paying(unchanged(caster), payment), longer, { kind: "running", name, seconds }) };
  },
  preview: ({ payment }) => payment,
  run: (plan, table: Table<Event>) => apply(plan, table),
  describe,
  measures: {},
});

/** Ends a running spell early. */
export const release = defineProcedure({
  label: "End a spell",
  input: chosen,
  refusals: refusing(() => []),
  plan: ({ caster, running }): Change => ending(unchanged(caster), ({ key }) => key === running, "released"),
  run: apply,
  describe,
  measures: {},
});
