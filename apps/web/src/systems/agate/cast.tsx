import { FACETS, FORM_LABELS, type Form, type FormColumn, SCHOOL_LABELS } from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import type { EntryOf } from "@/client/calls";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { type PickedSpell, SpellPicker, usePickedSpell } from "@/features/simulator/spell-picker";
import { Workbench } from "@/features/simulator/workbench";
import { Fold, SelectField } from "@/ui/fields";
import { formatChance } from "@/ui/format";
import { Loaded, Refusals } from "@/ui/notices";
import { OddsBar } from "@/ui/odds-strip";
import { useSetting } from "@/ui/setting";
import {
  type Approach,
  DifficultyField,
  figured,
  Needs,
  PAYING,
  PAYING_OPTIONS,
  type Paying,
  SkillField,
  useKeyed,
} from "./approach";
import { BacklashTable } from "./backlash-table";
import { SituationFields } from "./caster/situation";
import { AnyCheck, MakeCheck } from "./check";
import { ManyCasts } from "./many-casts";
import { MetamagicBuilder, NO_METAMAGIC } from "./metamagic";
import { Pools } from "./pools";
import { CastOdds, Stakes } from "./prospect";
import { Sustained } from "./sustained";

const WITHIN_REACH = "Yours to cast";

export function withDifficulty({ name, difficulty }: EntryOf<"agate">): string {
  return `${name} (${difficulty})`;
}

/** Every Working by School, under those that the caster can cast now. */
export function WorkingPicker({ picked }: { picked: PickedSpell<"agate"> }): ReactNode {
  const { data } = useView(useCaster("agate"), "castable", { spells: picked.entries });
  const open = new Set(data?.flatMap(({ id, castable }) => (castable ? id : [])));
  return (
    <SpellPicker
      picked={picked}
      first={[WITHIN_REACH]}
      nameOf={withDifficulty}
      groupOf={({ id, school }) => (open.has(id) ? WITHIN_REACH : SCHOOL_LABELS[school])}
    />
  );
}

export function FormOptions({
  of,
  value,
  onChange,
}: {
  of: FormColumn[];
  value: Form | undefined;
  onChange(form: Form): void;
}): ReactNode {
  return (
    of.length > 1 && (
      <fieldset aria-label="Form" className="grid grid-cols-2 gap-2">
        {of.map(({ form, prospect }) => (
          <button
            key={form}
            type="button"
            className="option"
            aria-pressed={form === value}
            disabled={!prospect && form !== value}
            onClick={() => onChange(form)}
          >
            <span className="flex flex-wrap items-baseline justify-between gap-x-2">
              <b className="font-serif text-lg leading-tight">{FORM_LABELS[form]}</b>{" "}
              <span className="text-sm text-soft">
                {prospect ? formatChance(prospect.measures.works.chance) : "No such line"}
              </span>
            </span>
            {prospect && <OddsBar bands={prospect.measures.result.bands} />}
          </button>
        ))}
      </fieldset>
    )
  );
}

/** The form that was picked if it is of the caster's Method, and otherwise the one that suits them best. */
export function useForm(spell: EntryOf<"agate">, asked: Form | undefined): Form | undefined {
  const [found] = useView(useCaster("agate"), "castable", { spells: [spell] }).data ?? [];
  return found?.forms.some(({ form }) => form === asked) ? asked : found?.form;
}

export function CastTool(): ReactNode {
  const caster = useCaster("agate");
  const { method } = caster.sheet.caster;
  const picked = usePickedSpell("agate", "cinder-lash");
  const { spell } = picked;
  const [{ form: asked, ...approach }, setApproach] = useKeyed<Approach & { form?: Form }>(
    "cast.approach",
    spell.id,
    {},
  );
  const [picks, setPicks] = useKeyed("cast.metamagic", spell.id, NO_METAMAGIC);
  const [paying, setPaying] = useSetting<Paying>("cast.paying", "never");
  const form = useForm(spell, asked);

  const sorcerer = method === "improvised";
  const spare = useView(caster, "sheet", {}).data?.spareDice ?? 0;
  const enhancements = FACETS.reduce((total, facet) => total + picks[facet], 0);
  const metamagic = sorcerer ? { ...picks, sacrifice: Math.min(picks.sacrifice, spare, enhancements) } : NO_METAMAGIC;
  const attempt = { spell, ...approach, tactics: PAYING[paying].tactics };
  const built = useView(caster, "metamagicBuild", sorcerer ? { ...attempt, metamagic } : undefined);
  const compared = useView(caster, "compareForms", sorcerer ? undefined : attempt);
  const own = compared.data?.filter(({ supposed }) => !supposed) ?? [];
  const column = own.find((each) => each.form === form);
  const prospect = sorcerer ? built.data?.build : column?.prospect;
  const refusals = (sorcerer ? prospect : column)?.refusals ?? [];
  const options = { ...attempt, form, metamagic };
  const pool = prospect?.shape.pool;

  return (
    <Workbench system="agate">
      <Sustained />
      <WorkingPicker picked={picked} />
      <DifficultyField spell={spell} value={approach} onChange={setApproach} />
      <FormOptions of={own} value={form} onChange={(to) => setApproach({ form: to })} />
      <Needs spell={spell} form={form} value={approach} onChange={setApproach} />
      <Refusals of={refusals} />
      {built.data && figured(spell, approach) && (
        <MetamagicBuilder key={spell.id} of={built.data} picks={metamagic} onChange={setPicks} />
      )}
      <Loaded<unknown> query={sorcerer ? built : compared}>
        {() => prospect && figured(spell, approach) && <CastOdds of={prospect} />}
      </Loaded>
      <MakeCheck
        procedure="cast"
        options={options}
        bands={refusals.length === 0 && figured(spell, approach) ? prospect?.measures.result.bands : undefined}
        primary
        disabled={refusals.length > 0}
      >
        {`Cast ${spell.name}`}
      </MakeCheck>
      {prospect && <Stakes of={prospect} />}
      {prospect && <Pools key={`pools ${spell.id}`} of={built.data ? [built.data.plain, prospect] : [prospect]} />}
      {pool && (
        <Act system="agate" procedure="rollPool" options={{ pool }} title={`${spell.name}, ${pool.kind}`} dice>
          {`Roll only the ${pool.dice}d6`}
        </Act>
      )}
      <Fold title="Situation and tactics" note={paying !== "never" && PAYING[paying].label}>
        <SituationFields caster={caster.sheet.caster} onChange={caster.editCaster} />
        <SkillField method={method} school={spell.school} value={approach} onChange={setApproach} />
        <SelectField label="The odds suppose that you" value={paying} options={PAYING_OPTIONS} onChange={setPaying} />
      </Fold>
      <Fold title="Many casts in a row">
        <ManyCasts options={options} />
      </Fold>
      <Fold title="Backlash tables">
        <BacklashTable key={spell.id} school={spell.school} severity={prospect?.backlash.severity ?? "minor"} />
      </Fold>
      <Fold title="Odds of any check">
        <AnyCheck />
      </Fold>
    </Workbench>
  );
}
