import { type Caster, DISCIPLINE_LABELS } from "@grimoire/engine/earthdawn";
import { type ReactNode, useState } from "react";
import type { EntryOf } from "@/client/calls";
import { useEntries } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { type PickedSpell, SpellPicker, usePickedSpell } from "@/features/simulator/spell-picker";

export type Spell = EntryOf<"earthdawn">;

const IN_A_MATRIX = "In a matrix";
const LEARNED = "Learned";

export function isLearned(spell: Spell, { grimoire }: Caster): boolean {
  return grimoire.some(({ id }) => id === spell.id);
}

export function isInMatrix(spell: Spell, { matrices }: Caster): boolean {
  return matrices.some(({ spells }) => spells.some(({ id }) => id === spell.id));
}

export function isOwnDiscipline(spell: Spell, { discipline }: Caster): boolean {
  return spell.discipline === discipline;
}

type Wish = (spell: Spell, caster: Caster) => boolean;

/**
 * The spell that a tool is about. It opens on the one that best meets `wishes`, which come weightiest first, and stays
 * there while the same caster learns or attunes it.
 */
export function useSpell(...wishes: Wish[]): PickedSpell<"earthdawn"> {
  const { caster } = useCaster("earthdawn").sheet;
  const entries = useEntries("earthdawn");
  const [opening, setOpening] = useState<{ name: string; id: string }>();
  if (opening?.name !== caster.name) {
    const [best] = wishes.reduce((spells, wish) => {
      const met = spells.filter((spell) => wish(spell, caster));
      return met.length > 0 ? met : spells;
    }, entries);
    setOpening({ name: caster.name, id: best?.id ?? "" });
  }
  return usePickedSpell("earthdawn", opening?.id ?? "");
}

export function SpellChoice({ picked }: { picked: PickedSpell<"earthdawn"> }): ReactNode {
  const { caster } = useCaster("earthdawn").sheet;
  function groupOf(spell: Spell): string {
    if (isInMatrix(spell, caster)) return IN_A_MATRIX;
    return isLearned(spell, caster) ? LEARNED : `${DISCIPLINE_LABELS[spell.discipline]}, Circle ${spell.circle}`;
  }
  return <SpellPicker picked={picked} first={[IN_A_MATRIX, LEARNED]} groupOf={groupOf} />;
}
