import type { SystemId } from "@grimoire/engine/systems";
import type { ReactNode } from "react";
import { useDescription } from "@/client/queries";
import { ChoiceField } from "@/ui/fields";
import { RuleLink } from "@/ui/rule-link";
import { useCaster } from "./use-caster";

export function HouseRuleFields({ system }: { system: SystemId }): ReactNode {
  const { switches, setSwitch } = useCaster(system);
  return useDescription(system).houseRules.map(({ key, label, options }) => (
    <ChoiceField
      key={key}
      label={label}
      options={options}
      value={switches[key] as string}
      onChange={(value) => setSwitch(key, value)}
    />
  ));
}

/** The house rules that differ from the default. It stands beside any odds, so that none is forgotten. */
export function ActiveHouseRules({ system }: { system: SystemId }): ReactNode {
  const { switches } = useCaster(system);
  const description = useDescription(system);
  const changed = description.houseRules.filter(({ key }) => switches[key] !== description.switches[key]);
  return changed.map(({ key, label, options, rule }) => (
    <p key={key} className="text-sm text-caution">
      House rule · {label}: {options.find(({ value }) => value === switches[key])?.label ?? String(switches[key])}{" "}
      <RuleLink rule={rule} />
    </p>
  ));
}
