import type { Entry } from "@grimoire/content";
import type { SystemId } from "@grimoire/engine/systems";
import { use } from "react";
import { type EntryOf, inputFor } from "@/client/calls";
import { type Description, useDescription, useEntries } from "@/client/queries";
import type { Dial, Lab, Lever, Preset } from "./contract";
import { type Experiment, experimentOf, type Setup } from "./experiment";
import { numbersIn, valueAt, withValue } from "./paths";

/** One system, as the lab needs it. */
export interface Bench {
  system: SystemId;
  lab: Lab;
  description: Description;
  entries: Entry[];
}

/** A set-up, ready to send to the engine and to name on a chart. */
export interface Rig {
  letter: string;
  label: string;
  casterName: string;
  spell: Entry;
  sheet: object;
  levers: Lever[];
  input: Record<string, unknown>;
}

const loading = new Map<SystemId, Promise<{ lab: Lab }>>();

export function useBench(system: SystemId): Bench {
  const module = loading.get(system) ?? import(`../../systems/${system}/lab.ts`);
  loading.set(system, module);
  return { system, description: useDescription(system), entries: useEntries(system), lab: use(module).lab };
}

export function presetExperiment(
  { system, lab, description }: Bench,
  { caster, spell, setups, dial, outcome, view }: Preset,
): Experiment {
  const { from, to, at } = lab.dials.find(({ paths }) => paths[0] === dial) ?? lab.dials[0];
  const whole = setups.map((setup) => ({ caster, spell: `${system}/${spell}`, set: {}, ...setup }));
  return experimentOf({
    system,
    rulesVersion: description.rulesVersion,
    view: view ?? "sweep",
    setups: whole,
    dial,
    from,
    to,
    at,
    outcome,
  });
}

/** The system's own dials, and then one for every other number on a sheet. */
export function dialsOf({ lab }: Bench, sheet: object): Dial[] {
  const others = numbersIn(sheet).filter((path) => !lab.dials.some(({ paths }) => paths[0] === path));
  return [
    ...lab.dials,
    ...others.map((path): Dial => {
      const at = Math.round(valueAt(sheet, path) as number);
      const label = path
        .replace(/^caster\./, "")
        .replaceAll(".", " ")
        .replace(/([a-z])([A-Z])/g, "$1 $2");
      return { label, paths: [path], from: Math.max(Math.min(at, 0), at - 10), to: at + 10, at };
    }),
  ];
}

export function sheetOf({ description: { templates } }: Bench, { caster }: Setup): object {
  const sheet = typeof caster === "string" ? templates.find(({ id }) => id === caster)?.sheet : caster;
  if (!sheet)
    throw new Error(`The link's caster, "${caster}", is not one of: ${templates.map(({ id }) => id).join(", ")}.`);
  return sheet;
}

export function optionAt({ path, options }: Lever, input: object): Lever["options"][number] | undefined {
  const value = JSON.stringify(valueAt(input, path));
  return value === undefined ? options[0] : options.find((option) => JSON.stringify(option.value) === value);
}

function rigOf(bench: Bench, setup: Setup, dial: Dial, at: number): Omit<Rig, "letter" | "label"> {
  const { lab, description, entries } = bench;
  const spell =
    typeof setup.spell === "string" ? entries.find(({ id }) => id === setup.spell) : (setup.spell as unknown as Entry);
  if (!spell) throw new Error(`The link's spell, "${setup.spell}", is not in this system's list.`);
  const sheet = sheetOf(bench, setup);
  const values = { ...setup.set, ...dial.needs, ...Object.fromEntries(dial.paths.map((path) => [path, at])) };
  const plain = inputFor({ sheet, switches: description.switches }, { ...lab.base, spell });
  const houseRules = description.houseRules.map(({ key, label, options }) => ({
    label,
    path: `switches.${key}`,
    options,
  }));
  return {
    casterName: String(valueAt(sheet, "caster.name")),
    spell,
    sheet,
    levers: [...lab.levers(spell as EntryOf<SystemId>), ...houseRules],
    input: Object.entries(values).reduce((input, [path, value]) => withValue(input, path, value), plain),
  };
}

/** Each set-up's input, labelled by what sets it apart from the others. */
export function rigsOf(bench: Bench, { setups, at }: Experiment, dial: Dial): Rig[] {
  const rigs = setups.map((setup) => rigOf(bench, setup, dial, at));
  const traits = rigs.map(({ casterName, spell, levers, input }) => {
    const all = new Map([
      ["caster", casterName],
      ["spell", spell.name],
    ]);
    for (const lever of levers) {
      const label = optionAt(lever, input)?.label ?? "";
      all.set(lever.path, lever.path.startsWith("switches.") ? `${lever.label}: ${label}` : label);
    }
    for (const { label, paths } of bench.lab.dials)
      all.set(paths[0], `${label} ${valueAt(input, paths[0]) ?? "as it is"}`);
    return all;
  });
  return rigs.map((rig, index) => {
    const letter = "ABCD".charAt(index);
    const apart = [...(traits[index] ?? [])].filter(([key, trait]) => traits.some((other) => other.get(key) !== trait));
    return {
      ...rig,
      letter,
      label: `${letter}: ${
        apart
          .slice(0, 2)
          .map(([, trait]) => trait)
          .join(", ") || rig.spell.name
      }`,
    };
  });
}

/** What each of the lab's views is given. */
export interface ViewProps {
  bench: Bench;
  experiment: Experiment;
  rigs: Rig[];
  dial: Dial;
  change(patch: Partial<Experiment>): void;
}
