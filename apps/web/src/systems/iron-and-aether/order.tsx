import type { Modification, Order, Spell } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { CheckField, TextField } from "@/ui/fields";
import { BasisBadge } from "@/ui/notices";
import { NumberField, OptionalNumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";

type Own = Order["ownModifications"][number];

/** What is declared for one spell, and a way to change part of it. */
export interface Ordering {
  spell: Spell;
  order: Order;
  amend(patch: Partial<Order>): void;
}

const MOST_OWN = 10;

/** Each spell keeps its own order, since modifications and rungs mean nothing to another. */
export function useOrder(spell: Spell): Ordering {
  const [orders, setOrders] = useSetting<Record<string, Order>>("order.orders", {});
  const order = orders[spell.id] ?? {
    mana: spell.mana.cost,
    slowBy: 0,
    modifications: [],
    ownModifications: [],
    destination: { familiarity: "somewhat", changed: false },
  };
  return { spell, order, amend: (patch) => setOrders({ ...orders, [spell.id]: { ...order, ...patch } }) };
}

export function TimeField({ spell, order, amend }: Ordering): ReactNode {
  return (
    <OptionalNumberField
      label="Seconds to cast"
      min={0}
      max={1e9}
      step={0.5}
      placeholder={String(spell.time?.seconds ?? spell.time?.text ?? "none")}
      from={spell.time?.seconds}
      value={order.seconds}
      onChange={(seconds) => amend({ seconds })}
    />
  );
}

export function asksForTime({ time }: Spell): boolean {
  return time !== undefined && !time.reaction && time.seconds === undefined;
}

/** Asks for what a spell leaves open: its cost, or a casting time given only in words. */
export function OpenFields(ordering: Ordering): ReactNode {
  const { spell, order, amend } = ordering;
  return (
    <>
      {(spell.mana.open || spell.mana.cost === undefined) && (
        <OptionalNumberField
          label="Mana to spend"
          min={0}
          max={10_000}
          placeholder="?"
          hint={
            <>
              Cost: {spell.mana.text} <BasisBadge basis="stand-in" />
            </>
          }
          value={order.mana}
          onChange={(mana) => amend({ mana })}
        />
      )}
      {asksForTime(spell) && <TimeField {...ordering} />}
    </>
  );
}

function areAlternatives(one: Modification, other: Modification): boolean {
  const groupOf = ({ group, pricing }: Modification): string => group ?? (pricing === "total" ? pricing : "");
  return groupOf(one) !== "" && groupOf(one) === groupOf(other);
}

/** The spell's own modifications, each with its price. */
export function Modifications({ spell, order, amend }: Ordering): ReactNode {
  if (spell.modifications.every(({ atExpiry }) => atExpiry)) return null;
  const buy = (picked: Modification, times: number): void =>
    amend({
      modifications: spell.modifications.map((other, at) =>
        other === picked ? times : areAlternatives(picked, other) ? 0 : (order.modifications[at] ?? 0),
      ),
    });
  return (
    <fieldset className="grid gap-2">
      <legend className="label">Modifications</legend>
      {spell.modifications.map((modification, at) => {
        const { effect, text, most, atExpiry } = modification;
        const times = order.modifications[at] ?? 0;
        if (atExpiry) return null;
        return most === 1 ? (
          <CheckField
            key={at}
            label={effect}
            hint={`Mana: ${text}`}
            value={times > 0}
            onChange={(on) => buy(modification, Number(on))}
          />
        ) : (
          <div key={at} className="[&_.input]:max-w-36 [&_.label]:text-base [&_.label]:font-normal [&_.label]:text-ink">
            <NumberField
              label={effect}
              hint={`Mana: ${text}`}
              min={0}
              max={most}
              value={times}
              onChange={(count) => buy(modification, count)}
            />
          </div>
        );
      })}
    </fieldset>
  );
}

/** Modifications that the spell does not list, named and priced by the table. */
export function OwnModifications({ spell, order: { ownModifications: own }, amend }: Ordering): ReactNode {
  const change = (at: number, patch: Partial<Own>): void =>
    amend({ ownModifications: own.map((one, index) => (index === at ? { ...one, ...patch } : one)) });
  const added: Own = { name: `Modification ${own.length + 1}`, mana: 1, addsTargets: 0, disadvantage: false };
  return (
    <>
      <p className="text-sm text-soft">
        <BasisBadge basis="stand-in" /> The chapter's own lists of modifications are unknown, so name any that your GM
        allows.
      </p>
      {own.map((one, at) => (
        <div key={at} className="fields items-end">
          <TextField label="Modification" required value={one.name} onChange={(name) => change(at, { name })} />
          <NumberField
            label="Its Mana"
            min={0}
            max={10_000}
            value={one.mana}
            onChange={(mana) => change(at, { mana })}
          />
          {spell.area?.shape === "targets" && (
            <NumberField
              label="Targets it adds"
              min={0}
              max={100}
              value={one.addsTargets}
              onChange={(addsTargets) => change(at, { addsTargets })}
            />
          )}
          {spell.save && (
            <CheckField
              label="First save at disadvantage"
              value={one.disadvantage}
              onChange={(disadvantage) => change(at, { disadvantage })}
            />
          )}
          <button
            type="button"
            className="btn btn-quiet"
            aria-label={`Remove ${one.name}`}
            onClick={() => amend({ ownModifications: own.toSpliced(at, 1) })}
          >
            Remove
          </button>
        </div>
      ))}
      <button
        type="button"
        className="btn justify-self-start"
        disabled={own.length >= MOST_OWN}
        onClick={() => amend({ ownModifications: [...own, added] })}
      >
        Add a modification
      </button>
    </>
  );
}
