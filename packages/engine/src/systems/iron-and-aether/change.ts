import { noteAll } from "../../core/log.ts";
import type { Table } from "../../core/procedure.ts";
import type { Caster, Charge } from "./caster.ts";
import type { Event } from "./events.ts";
import type { Payment } from "./payment.ts";

/** A caster after something that needs no dice, and what to say of it. Each step below adds to one. */
export interface Change {
  caster: Caster;
  events: Event[];
}

export function unchanged(caster: Caster): Change {
  return { caster, events: [] };
}

export function amended({ caster, events }: Change, fields: Partial<Caster>, ...more: Event[]): Change {
  return { caster: { ...caster, ...fields }, events: [...events, ...more] };
}

/** The whole of a procedure that rolls nothing. */
export function apply({ caster, events }: Change, table: Table<Event>): { caster: Caster } {
  noteAll(events, table);
  return { caster };
}

export function paying(change: Change, payment: Payment): Change {
  const { mana, manaLeft, healthLost, healthLeft, lethal } = payment;
  const event = { kind: "paid", mana, manaLeft, healthLost, healthLeft, lethal } as const;
  return amended(change, { mana: manaLeft, health: healthLeft }, event);
}

/** IA-22 and IA-R6: a cast in progress is lost, unpaid. */
export function breaking(change: Change, cause: "action" | "hit" | "countered"): Change {
  const { casting } = change.caster;
  return casting ? amended(change, { casting: null }, { kind: "broken", name: casting.name, cause }) : change;
}

export function ending(
  change: Change,
  ends: (running: Caster["running"][number]) => boolean,
  cause: Extract<Event, { kind: "ended" }>["cause"],
): Change {
  const { running } = change.caster;
  const events = running.filter(ends).map(({ charge }): Event => ({ kind: "ended", name: charge.name, cause }));
  return amended(change, { running: running.filter((spell) => !ends(spell)) }, ...events);
}

/** Lets time pass, which also starts a new turn: spells run out (IA-38) and glyphs fade (IA-R30). */
export function passing(change: Change, seconds: number): Change {
  const { casting, running, glyphs } = change.caster;
  const less = (left: number): number => Math.max(0, left - seconds);
  const faded = glyphs.filter(({ secondsLeft }) => secondsLeft <= seconds);
  const aged = amended(
    change,
    {
      casting: casting && { ...casting, secondsLeft: less(casting.secondsLeft) },
      running: running.map((spell) => ({
        ...spell,
        secondsLeft: spell.secondsLeft && less(spell.secondsLeft),
        struck: [],
      })),
      glyphs: glyphs
        .filter((glyph) => !faded.includes(glyph))
        .map((glyph) => ({ ...glyph, secondsLeft: less(glyph.secondsLeft) })),
    },
    ...faded.map(({ charge }): Event => ({ kind: "glyph", name: charge.name, news: "faded" })),
  );
  return ending(aged, ({ secondsLeft }) => secondsLeft === 0, "expired");
}

export function nextKey({ running, glyphs }: Caster): number {
  return Math.max(0, ...running.map(({ key }) => key), ...glyphs.map(({ key }) => key)) + 1;
}

/** Starts a spell's duration. A Concentration spell displaces the last one (IA-41, IA-R16). */
export function starting(change: Change, charge: Charge, struck: string[]): Change {
  const { name, seconds, concentration } = charge;
  const freed = concentration ? ending(change, (spell) => spell.charge.concentration, "displaced") : change;
  if (seconds === 0) return freed;
  const running = [...freed.caster.running, { key: nextKey(change.caster), charge, secondsLeft: seconds, struck }];
  return amended(freed, { running }, { kind: "running", name, seconds });
}
