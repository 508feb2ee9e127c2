import { type Caster, DISCIPLINE_LABELS } from "@grimoire/engine/earthdawn";
import { type ReactNode, useState } from "react";
import type { EntryOf } from "@/client/calls";
import { useEntries } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { type PickedSpell, SpellPicker, usePickedSpell } from "@/features/simulator/spell-picker";

export type Spell = EntryOf<"earthdawn">;

const IN_A_MATRIX = "In a matrix";
const LEARNED = "Learned";

export function isLearned({ grimoire }: Caster, spell: Spell): boolean {
  return grimoire.some(({ id }) => id === spell.id);
}

export function isInMatrix({ matrices }: Caster, spell: Spell): boolean {
  return matrices.some(({ spells }) => spells.some(({ id }) => id === spell.id));
}

/** The spell that a tool is about. It opens on the first that `suits` the caster, and stays there as they change. */
export function useSpell(suits: (spell: Spell, caster: Caster) => boolean): PickedSpell<"earthdawn"> {
  const { caster } = useCaster("earthdawn").sheet;
  const entries = useEntries("earthdawn");
  const [opening, setOpening] = useState<{ name: string; id: string }>();
  const suited = entries.find((spell) => suits(spell, caster));
  const id = (suited ?? entries.find(({ discipline, circle }) => discipline === caster.discipline && circle === 1))?.id;
  if (opening?.name !== caster.name) setOpening({ name: caster.name, id: id ?? "" });
  return usePickedSpell("earthdawn", opening?.id ?? "");
}

export function SpellChoice({ picked }: { picked: PickedSpell<"earthdawn"> }): ReactNode {
  const { caster } = useCaster("earthdawn").sheet;
  function groupOf(spell: Spell): string {
    if (isInMatrix(caster, spell)) return IN_A_MATRIX;
    return isLearned(caster, spell) ? LEARNED : `${DISCIPLINE_LABELS[spell.discipline]}, Circle ${spell.circle}`;
  }
  return <SpellPicker picked={picked} first={[IN_A_MATRIX, LEARNED]} groupOf={groupOf} />;
}
