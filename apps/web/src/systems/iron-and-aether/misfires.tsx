import type { ReactNode } from "react";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { NumberField } from "@/ui/number-field";
import { RuleLink } from "@/ui/rule-link";

export function Misfires(): ReactNode {
  const { switches, setSwitch } = useCaster("iron-and-aether");
  return (
    <>
      <p className="text-soft">
        Where magic is tainted, a cast has a <RuleLink rule="IA-R41">chance to misfire</RuleLink> for each Mana paid.
        The GM may also call for a roll on <RuleLink rule="IA-P16">the table</RuleLink> at any time. Where a row offers
        two outcomes, <RuleLink rule="IA-S6">our stand-in</RuleLink> is a coin flip.
      </p>
      <div className="fields">
        <NumberField
          label="Percent per Mana"
          min={0}
          max={100}
          step={0.5}
          hint="0 is off."
          value={Number(switches.misfireFactor)}
          onChange={(factor) => setSwitch("misfireFactor", factor)}
        />
      </div>
      <Act system="iron-and-aether" procedure="misfire" options={{}} dice>
        Roll a misfire
      </Act>
    </>
  );
}
