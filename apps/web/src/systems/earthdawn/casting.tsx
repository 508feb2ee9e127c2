import { ARMOR_LABELS, ARMORS, castingDifficultyOf, METHOD_LABELS, METHODS } from "@grimoire/engine/earthdawn";
import type { ReactNode } from "react";
import type { Options, ViewOf } from "@/client/calls";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { CheckField, ChoiceField, Fold, labelled, SelectField } from "@/ui/fields";
import { signed } from "@/ui/format";
import { NumberField, OptionalNumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";
import { TargetField } from "./caster-fields";
import type { Spell } from "./spell-choice";

type WorkedSpell = ViewOf<"earthdawn", "workedSpell">;
export type Worked = ReturnType<WorkedSpell["of"]>;
type Input = Options<"earthdawn", WorkedSpell>;
type Choices = Omit<Input, "spell">;

/** How one spell is to be cast. The same options go to every stage, from attuning to effect. */
export interface Casting {
  spell: Spell;
  options: Input;
  /** The figures that the entry leaves to the player. */
  asks: string[];
  choose(choices: Choices, spellId?: string): void;
}

export function useCasting(spell: Spell, opening: Choices = {}): Casting {
  const caster = useCaster("earthdawn");
  const [chosen, setChosen] = useSetting<Record<string, Choices>>("casting.chosen", { [spell.id]: opening });
  // Wounds and the like outlast a change of spell.
  const [modifier, setModifier] = useSetting("casting.modifier", 0);
  const choices = chosen[spell.id] ?? {};
  const { matrix } = choices;
  return {
    spell,
    options: { ...choices, spell, modifier, matrix: caster.sheet.caster.matrices[matrix ?? -1] && matrix },
    // Asked without the answers, so that a field stays once it is filled.
    asks: useView(caster, "workedSpell", { spell }).data?.asks ?? [],
    choose(next, id = spell.id) {
      setModifier(next.modifier ?? modifier);
      setChosen({ ...chosen, [id]: { ...chosen[id], ...next } });
    },
  };
}

const FIGURES = {
  threads: { label: "Threads", min: 0, max: 20 },
  weavingDifficulty: { label: "Weaving difficulty", min: 1, max: 500 },
  reattuningDifficulty: { label: "Reattuning difficulty", min: 1, max: 500 },
  castingDifficulty: { label: "Casting difficulty", min: 1, max: 500 },
};
type FigureName = keyof typeof FIGURES;

function FigureField({ casting, name }: { casting: Casting; name: FigureName }): ReactNode {
  const printed = casting.spell[name];
  return (
    <OptionalNumberField
      {...FIGURES[name]}
      placeholder={casting.asks.includes(name) ? "?" : "auto"}
      hint={typeof printed === "string" && printed}
      value={casting.options[name]}
      onChange={(value) => casting.choose({ [name]: value })}
    />
  );
}

/** The figures that the entry leaves open (ED-S7), and the target's Spell Defense where it counts. */
export function OpenFigureFields({ casting, skip = [] }: { casting: Casting; skip?: readonly string[] }): ReactNode {
  const asks = casting.asks.filter((name) => !skip.includes(name));
  const { spell, options, choose } = casting;
  const targeted = castingDifficultyOf(spell).against === "target" && !options.onSelf;
  return (
    <>
      {targeted && options.castingDifficulty === undefined && <TargetField field="spellDefense" />}
      {(Object.keys(FIGURES) as FigureName[]).map(
        (name) => asks.includes(name) && <FigureField key={name} casting={casting} name={name} />,
      )}
      {asks.includes("armor") && (
        <SelectField
          label="Armor that counts"
          value={options.armor ?? "unknown"}
          options={labelled(ARMORS, ARMOR_LABELS)}
          onChange={(armor) => choose({ armor: armor === "unknown" ? undefined : armor })}
        />
      )}
    </>
  );
}

export function ArmorFields({ casting: { spell, options } }: { casting: Casting }): ReactNode {
  const armor = spell.damage ? (options.armor ?? spell.armor) : undefined;
  return (
    <>
      {(armor === "physical" || armor === "non-metal") && <TargetField field="physicalArmor" />}
      {armor === "non-metal" && <TargetField field="metalArmor" />}
      {armor === "mystic" && <TargetField field="mysticArmor" />}
    </>
  );
}

export function MethodField({ casting: { options, choose } }: { casting: Casting }): ReactNode {
  return (
    <ChoiceField
      label="Method"
      value={options.method ?? "matrix"}
      options={labelled(METHODS, METHOD_LABELS)}
      onChange={(method) => choose({ method })}
    />
  );
}

export function GrimoireField({ casting, borrowed }: { casting: Casting; borrowed: boolean }): ReactNode {
  return (
    <CheckField
      label="The grimoire is another magician's"
      hint="Two steps off every test, by a fourth-edition rule."
      value={casting.options.grimoire ? casting.options.grimoire === "borrowed" : borrowed}
      onChange={(other) => casting.choose({ grimoire: other ? "borrowed" : "own" })}
    />
  );
}

export function Situation({ casting, children }: { casting: Casting; children?: ReactNode }): ReactNode {
  const { options, asks, choose } = casting;
  const { modifier = 0, onSelf = false, combat = true } = options;
  const notes = [modifier !== 0 && `${signed(modifier)} steps`, onSelf && "on self", !combat && "out of combat"];
  return (
    <Fold title="Situation" note={notes.filter(Boolean).join(", ")}>
      <div className="fields">
        <NumberField
          label="Step modifier"
          hint="Wounds, cover and so on"
          min={-50}
          max={50}
          value={modifier}
          onChange={(modifier) => choose({ modifier })}
        />
        {!asks.includes("castingDifficulty") && <FigureField casting={casting} name="castingDifficulty" />}
      </div>
      <div className="grid gap-2">
        <CheckField
          label="Cast on yourself"
          hint="Your Spell Defense counts as 2."
          value={onSelf}
          onChange={(onSelf) => choose({ onSelf })}
        />
        <CheckField
          label="In combat"
          hint="An Excellent cast defeats armor."
          value={combat}
          onChange={(combat) => choose({ combat })}
        />
      </div>
      {children}
    </Fold>
  );
}
