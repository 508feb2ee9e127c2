import { type Calamities, DISCIPLINE_LABELS, DISCIPLINES, trunkLabel } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useEntries, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { CheckField, Fold, labelled, ManyField, SelectField, TextField } from "@/ui/fields";
import { Sum } from "@/ui/figures";
import { signed } from "@/ui/format";
import { Icon } from "@/ui/icons";
import { Loaded } from "@/ui/notices";
import { NumberField, OptionalNumberField } from "@/ui/number-field";
import { ScoreField, SkillField, TallyField, TraitField } from "./caster-fields";
import { Hands, OwnConduit } from "./gear";

const MOST_DISCIPLINES = 3;

/** The Spellcaster quality, its limitations and its price. */
export function Quality(): ReactNode {
  const inUse = useCaster("niyala");
  const { disciplines } = inUse.sheet.caster;
  const full = disciplines.length === MOST_DISCIPLINES;
  return (
    <div className="stack gap-3">
      <Loaded query={useView(inUse, "sheet", {})}>
        {({ spellcasterCost }) => <Sum label="Character points" of={spellcasterCost} />}
      </Loaded>
      <div className="flex flex-wrap gap-x-5">
        <TraitField of="manablooded" />
        <TraitField of="spellcaster" />
        <TraitField of="requiresConduit" />
      </div>
      <ManyField
        label="Limited to one, two or three disciplines (or pick none)"
        value={disciplines}
        options={labelled(DISCIPLINES, DISCIPLINE_LABELS).map((option) => ({
          ...option,
          disabled: full && !disciplines.includes(option.value),
        }))}
        onChange={(limit) => inUse.editCaster("Changed disciplines", { disciplines: limit })}
      />
    </div>
  );
}

function Removable({ label, onRemove, children }: { label: string; onRemove(): void; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] items-start">
      {children}
      <button type="button" className="btn btn-quiet mt-6" aria-label={label} onClick={onRemove}>
        <Icon name="close" />
      </button>
    </div>
  );
}

export function KnownSpells(): ReactNode {
  const { sheet, editCaster } = useCaster("niyala");
  const { spells, trunks, defaultLevel } = sheet.caster;
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(12rem,1fr))] gap-3">
      <OptionalNumberField
        label="Level in unlisted spells"
        min={-100}
        max={100}
        placeholder="not known"
        hint="Leave it empty to know only those listed."
        value={defaultLevel ?? undefined}
        onChange={(level) => editCaster("Changed the usual level", { defaultLevel: level ?? null })}
      />
      {spells.map((spell) => (
        <Removable
          key={spell.id}
          label={`Unlist ${spell.name}`}
          onRemove={() => editCaster(`Unlisted ${spell.name}`, { spells: spells.filter((other) => other !== spell) })}
        >
          <SkillField spell={spell} label={`Skill with ${spell.name}`} />
        </Removable>
      ))}
      {trunks.map(({ trunk, level }, index) => (
        <Removable
          key={trunk}
          label={`Unlist ${trunkLabel(trunk)}`}
          onRemove={() => editCaster(`Unlisted ${trunkLabel(trunk)}`, { trunks: trunks.toSpliced(index, 1) })}
        >
          <NumberField
            label={trunkLabel(trunk)}
            min={-100}
            max={100}
            hint={`Trunk skill at ${signed(level)}`}
            value={level}
            onChange={(now) =>
              editCaster("Changed a trunk skill", { trunks: trunks.with(index, { trunk, level: now }) })
            }
          />
        </Removable>
      ))}
    </div>
  );
}

type Standing = Pick<Calamities["spells"][number], "results" | "penalty">;

function StandingFields<T extends Standing>({
  list,
  nameOf,
  onChange,
}: {
  list: T[];
  nameOf(item: T): string;
  onChange(list: T[]): void;
}): ReactNode {
  return list.map((item, index) => (
    <Removable
      key={nameOf(item)}
      label={`Lift the calamity on ${nameOf(item)}`}
      onRemove={() => onChange(list.toSpliced(index, 1))}
    >
      <div className="grid grid-cols-2 items-end gap-2">
        <NumberField
          label={`${nameOf(item)}: results`}
          min={1}
          max={1000}
          value={item.results}
          onChange={(results) => onChange(list.with(index, { ...item, results }))}
        />
        <NumberField
          label={`${nameOf(item)}: penalty`}
          min={0}
          max={3}
          value={item.penalty}
          onChange={(penalty) => onChange(list.with(index, { ...item, penalty }))}
        />
      </div>
    </Removable>
  ));
}

/** For a caster who comes to the site with calamities already on them. */
function CalamityFields(): ReactNode {
  const { sheet, editCaster } = useCaster("niyala");
  const entries = useEntries("niyala");
  const { calamities } = sheet.caster;
  const { spells, disciplines } = calamities;
  const set = (patch: Partial<Calamities>): void =>
    editCaster("Changed calamities", { calamities: { ...calamities, ...patch } });
  const first = { results: 1, penalty: 0 };
  function add(picked: string): void {
    const discipline = DISCIPLINES.find((each) => each === picked);
    const spell = entries.find(({ id }) => id === picked);
    if (discipline) set({ disciplines: [...disciplines, { discipline, ...first }] });
    else if (spell) set({ spells: [...spells, { id: spell.id, name: spell.name, ...first }] });
  }
  const taken: string[] = [...spells.map(({ id }) => id), ...disciplines.map(({ discipline }) => discipline)];
  const options = [
    ...DISCIPLINES.map((value) => ({ value, label: DISCIPLINE_LABELS[value], group: "A discipline" })),
    ...entries.map(({ id, name }) => ({ value: id, label: name, group: "A spell" })),
  ].filter(({ value }) => !taken.includes(value));
  return (
    <>
      <StandingFields
        list={disciplines}
        nameOf={({ discipline }) => DISCIPLINE_LABELS[discipline]}
        onChange={(list) => set({ disciplines: list })}
      />
      <StandingFields list={spells} nameOf={({ name }) => name} onChange={(list) => set({ spells: list })} />
      <div className="fields items-end">
        <SelectField
          label="Add a calamity on"
          value=""
          options={[{ value: "", label: "Pick one" }, ...options]}
          onChange={add}
        />
        <NumberField
          label="Field, in metres"
          min={0}
          max={1000}
          value={calamities.field}
          onChange={(field) => set({ field })}
        />
        <CheckField
          label="Unstable Magery"
          value={calamities.unstableMagery}
          onChange={(unstableMagery) => set({ unstableMagery })}
        />
      </div>
    </>
  );
}

const SCORES = [
  "iq",
  "will",
  "perception",
  "maxHp",
  "injury",
  "susceptibility",
  "unarmedSkill",
  "missileSkill",
] as const;

export function Sheet(): ReactNode {
  const { sheet, editCaster } = useCaster("niyala");
  return (
    <>
      <TextField label="Name" required value={sheet.caster.name} onChange={(name) => editCaster("Renamed", { name })} />
      <div className="fields">
        {SCORES.map((score) => (
          <ScoreField key={score} of={score} />
        ))}
        <TallyField />
        <ScoreField of="threshold" />
        <ScoreField of="recovery" />
      </div>
      <div className="flex flex-wrap gap-x-5">
        <TraitField of="selaphae" />
        <TraitField of="bareHand" />
        <TraitField of="dead" />
      </div>
      <KnownSpells />
      <Fold title="Spellcaster quality">
        <Quality />
      </Fold>
      <Fold title="Conduit and materials" note={sheet.caster.conduit?.name}>
        <OwnConduit />
        <Hands />
      </Fold>
      <Fold title="Standing calamities">
        <CalamityFields />
      </Fold>
    </>
  );
}
