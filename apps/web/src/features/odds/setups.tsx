import type { ReactNode } from "react";
import { useCaster } from "@/features/casters/use-caster";
import { INFO } from "@/systems/registry";
import { Fold, SelectField } from "@/ui/fields";
import { OptionalNumberField } from "@/ui/number-field";
import { optionAt, type Rig, type ViewProps } from "./bench";
import { FARTHEST, MOST_SETUPS, type Setup } from "./experiment";
import { valueAt } from "./paths";

const OWN = "own";
const COPIED = "copied";

function SetupFields({
  bench,
  dial,
  rig,
  setup,
  onChange,
}: Pick<ViewProps, "bench" | "dial"> & { rig: Rig; setup: Setup; onChange(setup: Setup): void }): ReactNode {
  const { system, lab, description, entries } = bench;
  const own = useCaster(system);
  const put = (values: Record<string, unknown>): void =>
    onChange({
      ...setup,
      set: Object.fromEntries(Object.entries({ ...setup.set, ...values }).filter(([, value]) => value !== undefined)),
    });

  const casters = [
    ...(typeof setup.caster === "string" ? [] : [{ value: COPIED, label: rig.casterName }]),
    ...description.templates.map(({ id, label }) => ({ value: id, label })),
    { value: OWN, label: `My caster, as they are now` },
  ];
  function pickCaster(id: string): void {
    if (id === COPIED) return;
    const rules = Object.fromEntries(Object.entries(own.switches).map(([key, value]) => [`switches.${key}`, value]));
    onChange(
      id === OWN
        ? { ...setup, caster: own.sheet as Setup["caster"], set: { ...setup.set, ...rules } }
        : { ...setup, caster: id },
    );
  }
  function pickSpell(id: string): void {
    const entry = entries.find((candidate) => candidate.id === id);
    if (!entry) return;
    // A choice that belonged to the old spell, such as its form, goes with it.
    const offered = lab.levers(entry as never);
    const stale = (path: string): boolean =>
      offered.some((lever) => lever.path === path && !optionAt(lever, rig.input));
    const set = Object.fromEntries(Object.entries(setup.set).filter(([path]) => !stale(path)));
    onChange({ ...setup, set, spell: entry.basis === "homebrew" ? { ...entry } : id });
  }

  const spells = entries.some(({ id }) => id === rig.spell.id) ? entries : [rig.spell, ...entries];
  return (
    <div className="stack gap-3">
      <SelectField
        label="Caster"
        value={typeof setup.caster === "string" ? setup.caster : COPIED}
        options={casters}
        onChange={pickCaster}
      />
      <SelectField
        label={INFO[system].folder === "spells" ? "Spell" : "Working"}
        value={rig.spell.id}
        options={spells.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={pickSpell}
      />
      {rig.levers.map((lever) => (
        <SelectField
          key={lever.path}
          label={lever.path.startsWith("switches.") ? `House rule: ${lever.label}` : lever.label}
          value={lever.options.indexOf(optionAt(lever, rig.input) ?? (lever.options[0] as never))}
          options={lever.options.map(({ label }, value) => ({ value, label }))}
          onChange={(index) => put({ [lever.path]: lever.options[index]?.value })}
        />
      ))}
      <div className="fields items-end">
        {lab.dials
          .filter((other) => other !== dial)
          .map(({ label, paths, at, needs }) => {
            const standing = valueAt(rig.input, paths[0]);
            return (
              <OptionalNumberField
                key={label}
                label={label}
                min={-FARTHEST}
                max={FARTHEST}
                placeholder={String(standing ?? "auto")}
                from={typeof standing === "number" ? standing : at}
                value={typeof setup.set[paths[0]] === "number" ? (setup.set[paths[0]] as number) : undefined}
                onChange={(value) =>
                  put(
                    Object.fromEntries([
                      ...paths.map((path) => [path, value]),
                      ...Object.entries(needs ?? {}).map(([path, needed]) => [
                        path,
                        value === undefined ? undefined : needed,
                      ]),
                    ]),
                  )
                }
              />
            );
          })}
      </div>
    </div>
  );
}

/** Up to four set-ups, each with its own caster, spell, tactics and house rules. */
export function Setups({ bench, experiment: { setups }, rigs, dial, change }: ViewProps): ReactNode {
  return (
    <div className="stack">
      {rigs.map((rig, index) => (
        <Fold key={rig.letter} title={rig.label} note={`${rig.casterName}, ${rig.spell.name}`}>
          <SetupFields
            bench={bench}
            dial={dial}
            rig={rig}
            setup={setups[index] as Setup}
            onChange={(setup) => change({ setups: setups.with(index, setup) })}
          />
          {setups.length > 1 && (
            <button
              type="button"
              className="btn justify-self-start"
              onClick={() => change({ setups: setups.toSpliced(index, 1) })}
            >
              Remove {rig.letter}
            </button>
          )}
        </Fold>
      ))}
      {setups.length < MOST_SETUPS && (
        <button
          type="button"
          className="btn -mt-3"
          onClick={() => change({ setups: [...setups, ...setups.slice(-1)] })}
        >
          Add a set-up
        </button>
      )}
    </div>
  );
}
