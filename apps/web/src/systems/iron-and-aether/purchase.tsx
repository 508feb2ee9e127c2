import type { quote } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { type PickedSpell, SpellPicker } from "@/features/simulator/spell-picker";
import { Loaded } from "@/ui/notices";
import { PoolField } from "./fields";
import { Ladder } from "./ladder";
import { Modifications, OpenFields, type Ordering } from "./order";

interface Props {
  picked: PickedSpell<"iron-and-aether">;
  ordering: Ordering;
  quote: { data: ReturnType<typeof quote.of> | undefined; error: Error | null };
  /** Further fields that bear on the price. */
  children?: ReactNode;
}

/** Picks a spell, its modifications and a way to pay for it. */
export function Purchase({ picked, ordering, quote, children }: Props): ReactNode {
  const names = picked.entries.map(({ name }) => name);
  const repeats = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  return (
    <>
      <SpellPicker
        picked={picked}
        groupOf={({ mana }) => (mana.cost === undefined ? "No listed cost" : `${mana.cost} Mana`)}
        nameOf={({ name, lists, basis }) =>
          repeats(name) ? `${name} (${basis === "homebrew" ? basis : lists.join(", ")})` : name
        }
      />
      <div key={ordering.spell.id} className="fields">
        <PoolField pool="mana" />
        <PoolField pool="health" />
        <OpenFields {...ordering} />
        {children}
      </div>
      <Modifications {...ordering} />
      <Loaded query={quote}>{(found) => <Ladder key={ordering.spell.id} of={found} {...ordering} />}</Loaded>
    </>
  );
}
