import { type Calamities, DISCIPLINE_LABELS, DISCIPLINES } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useEntries } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { CheckField, SelectField } from "@/ui/fields";
import { NumberField } from "@/ui/number-field";
import { Removable } from "./removable";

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
export function CalamityFields(): ReactNode {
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
