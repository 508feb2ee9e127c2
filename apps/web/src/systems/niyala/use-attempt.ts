import { type cast, type Form, formNamed, usualForm } from "@grimoire/engine/niyala";
import { useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";
import type { EntryOf, Options } from "@/client/calls";
import { useCaster } from "@/features/casters/use-caster";
import { type PickedSpell, usePickedSpell } from "@/features/simulator/spell-picker";
import { useSetting } from "@/ui/setting";

export type Spell = EntryOf<"niyala">;
type CastOptions = Options<"niyala", typeof cast>;
type Scene = Pick<CastOptions, "manner" | "inDanger" | "modifier" | "subjects">;
type Terms = Omit<CastOptions, keyof Scene | "spell" | "form" | "improvised">;

/** A cast as the player is setting it up. */
export interface Attempt {
  spell: Spell;
  form: Form;
  improvising: boolean;
  options: CastOptions;
  /** Changes what holds whichever spell is cast. */
  setScene(patch: Scene): void;
  /** Changes what holds for this form alone, so that one form's tweaks never get another refused. */
  setTerms(patch: Terms): void;
  pickForm(name: string): void;
  improvise(patch: Partial<Form>): void;
}

const BLANK_FORM: Form = {
  name: "Improvised use",
  cost: 5,
  castingTime: 1,
  range: 10,
  rangePenalty: "per-yard",
  duration: "Instant",
  renewable: true,
  materials: [],
  focus: [],
  qualities: [],
  obvious: false,
};

// The form last looked at, so that moving from an entry to a tool, or between tools, keeps it.
let lastSeen: { id: string; form: string } | undefined;

export function useAttempt(spell: Spell, firstForm?: string): Attempt {
  const [name, setName] = useSetting("attempt.name", firstForm ?? lastSeen?.form ?? "");
  const [improvised, setImprovised] = useSetting<Form>("attempt.improvised");
  const [scene, setScene] = useSetting<Scene>("attempt.scene", {});
  const [terms, setTerms] = useSetting<Record<string, Terms>>("attempt.terms", {});
  const form = improvised ?? formNamed(spell, name) ?? usualForm(spell);
  useEffect(() => {
    lastSeen = { id: spell.id, form: form.name };
  }, [spell.id, form.name]);
  const key = `${spell.id}/${form.name}`;
  // Only a form that is resisted shows its subjects, so no other may count them.
  const subjects = form.resistedBy ? scene.subjects : undefined;
  return {
    spell,
    form,
    improvising: improvised !== undefined,
    options: { spell, ...(improvised ? { improvised } : { form: form.name }), ...scene, subjects, ...terms[key] },
    setScene: (patch) => setScene({ ...scene, ...patch }),
    setTerms: (patch) => setTerms({ ...terms, [key]: { ...terms[key], ...patch } }),
    pickForm(picked) {
      setImprovised(undefined);
      setName(picked);
    },
    improvise: (patch) => setImprovised({ ...BLANK_FORM, ...improvised, ...patch }),
  };
}

export interface PickedAttempt extends Attempt {
  picked: PickedSpell<"niyala">;
}

/** The spell and form that the page's address names, or else the cast under way, the last seen or an example. */
export function usePickedAttempt(): PickedAttempt {
  const [opening] = useState(useCaster("niyala").sheet.caster.casting ?? lastSeen);
  const picked = usePickedSpell("niyala", opening?.id ?? "control-thoughts");
  const attempt = useAttempt(picked.spell, useSearchParams().get("form") ?? opening?.form);
  return {
    ...attempt,
    picked,
    pickForm(name) {
      attempt.pickForm(name);
      const url = new URL(window.location.href);
      url.searchParams.set("form", name);
      window.history.replaceState(null, "", url);
    },
  };
}
