import { spanText } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useOdds, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Workbench } from "@/features/simulator/workbench";
import { Fold, SelectField } from "@/ui/fields";
import { Sum } from "@/ui/figures";
import { formatChance } from "@/ui/format";
import { BasisBadge, Loaded } from "@/ui/notices";
import { RuleLink } from "@/ui/rule-link";
import { riskText } from "./calamity";
import { CastButton } from "./cast";
import { Losses, Resisters } from "./cast-odds";
import { Clock, LongWait } from "./clock";
import { Interruptions } from "./concentration";
import { Party } from "./party";
import { Recovery } from "./recovery";
import { RunningSpells } from "./running";
import { AttemptFields } from "./situation";
import { usePickedAttempt } from "./use-attempt";

/** Every form of every spell in one list, so that a cast is two taps. */
function QuickCast(): ReactNode {
  const attempt = usePickedAttempt();
  const forms = attempt.picked.entries.flatMap(({ id, name: group, forms }) =>
    forms.map(({ name, cost }) => ({ id, name, group, value: `${id}/${name}`, label: `${name} · ${cost}` })),
  );
  function pick(value: string): void {
    const form = forms.find((each) => each.value === value);
    if (!form) return;
    attempt.picked.pick(form.id);
    attempt.pickForm(form.name);
  }
  return (
    <section aria-label="Cast" className="stack gap-3">
      <SelectField
        label="Form and cost"
        className="font-serif text-xl font-semibold"
        value={`${attempt.spell.id}/${attempt.form.name}`}
        options={forms}
        onChange={pick}
      />
      <p className="-mt-1 text-sm text-soft">
        {attempt.spell.name}. {attempt.spell.summary} <BasisBadge basis={attempt.spell.basis} />
      </p>
      <AttemptFields attempt={attempt} />
      <Loaded query={useOdds(useCaster("niyala"), "cast", attempt.options)}>
        {({ preview, measures }) => (
          <div>
            <Sum label="Effective skill" of={preview.skill} />
            <Resisters of={preview.resisters} />
            <Sum label="Cost" of={preview.cost} />
            <p>
              Takes effect <b>{formatChance(measures.takesEffect.chance)}</b>. If cast, Tally {preview.gauge.to}:{" "}
              {riskText(preview.gauge)}.
            </p>
            <Losses of={preview} />
          </div>
        )}
      </Loaded>
      <CastButton attempt={attempt} />
    </section>
  );
}

function Echoes(): ReactNode {
  const echoes = useView(useCaster("niyala"), "sheet", {}).data?.echoes ?? [];
  if (echoes.length === 0) return null;
  return (
    <section aria-label="Echoes">
      <h2 className="eyebrow mb-1">
        <RuleLink rule="NI-26">Echoes</RuleLink>
      </h2>
      <ul>
        {echoes.map(({ form, remaining }, index) => (
          <li key={index}>
            {form} <span className="text-soft">fades in {spanText(remaining)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function DayTool(): ReactNode {
  return (
    <Workbench system="niyala">
      <Party />
      <Clock />
      <RunningSpells />
      <QuickCast />
      <h2 className="eyebrow mt-2 -mb-3">Lower the Tally</h2>
      <Recovery />
      <Echoes />
      <Fold title="A wait of any length">
        <LongWait />
      </Fold>
      <Fold title="Hits and interruptions">
        <Interruptions />
      </Fold>
    </Workbench>
  );
}
