import type { SystemId } from "@grimoire/engine/systems";
import { type ReactNode, Suspense, useState } from "react";
import { useDescription } from "@/client/queries";
import { SYSTEMS } from "@/systems/registry";
import { ChoiceField, TextField } from "@/ui/fields";
import { Waiting } from "@/ui/notices";
import { draftOf } from "./party";
import { choose, commit, useParty } from "./store";

function Templates({
  system,
  name,
  onMade,
}: {
  system: SystemId;
  name: string;
  onMade(name: string): void;
}): ReactNode {
  const description = useDescription(system);
  const party = useParty();

  function make(template: string): void {
    const draft = draftOf(party, system, description, template);
    const caster = { ...draft.sheet.caster, name: name.trim() || draft.sheet.caster.name };
    commit({ ...draft, sheet: { ...draft.sheet, caster } }, { kind: "keep" });
    choose(system, draft.id);
    onMade(caster.name);
  }

  return (
    <fieldset>
      <legend className="label">Start from</legend>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(16rem,100%),1fr))] gap-2">
        {description.templates.map(({ id, label, blurb }) => (
          <button key={id} type="button" className="option" onClick={() => make(id)}>
            <b className="font-serif text-lg leading-tight">{label}</b>{" "}
            <span className="text-sm leading-snug text-soft">{blurb}</span>
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** A game, a name if one is wanted, and a template. */
export function NewCaster(): ReactNode {
  const [system, setSystem] = useState<SystemId>("aetherfall");
  const [name, setName] = useState("");
  const [made, setMade] = useState<string>();

  function show(called: string): void {
    setName("");
    setMade(called);
    // Their card is drawn above, which on a phone is out of sight.
    requestAnimationFrame(() => {
      const cards = document.querySelectorAll(`[data-system="${system}"] > article`);
      cards[cards.length - 1]?.scrollIntoView({ block: "center" });
    });
  }

  return (
    <div data-system={system} className="stack">
      <div className="grid items-end gap-x-8 gap-y-4 md:grid-cols-[auto_minmax(0,18rem)] md:justify-start">
        <ChoiceField
          label="Game"
          value={system}
          options={SYSTEMS.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={setSystem}
        />
        <TextField label="Name" placeholder="Optional" maxLength={60} value={name} onChange={setName} />
      </div>
      <Suspense fallback={<Waiting>Opening the templates…</Waiting>}>
        <Templates system={system} name={name} onMade={show} />
      </Suspense>
      <p aria-live="polite" className="sr-only">
        {made && `${made} is ready.`}
      </p>
    </div>
  );
}
