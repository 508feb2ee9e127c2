import { clockText, spanText } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useOdds, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { plural } from "@/ui/format";
import { BasisBadge, Loaded } from "@/ui/notices";
import { RuleLink } from "@/ui/rule-link";

/** The two ways to lower the Tally. */
export function Recovery(): ReactNode {
  const caster = useCaster("niyala");
  const { recovery } = caster.sheet.caster;
  return (
    <div className="grid grid-cols-1 gap-x-8 gap-y-5 sm:grid-cols-2">
      <Loaded query={useView(caster, "sheet", {})}>
        {({ untilNewDay, feedback: { daysToClear } }) => (
          <div className="grid content-start gap-2">
            <Act system="niyala" procedure="advance" options={{}} title="A new day">
              Wait for a new day
            </Act>
            <p className="text-sm text-soft">
              In {spanText(untilNewDay)} the Tally falls by {recovery}. <BasisBadge basis="stand-in" />{" "}
              {daysToClear ? `It reaches 0, and calamities end, in ${plural(daysToClear, "day")}.` : ""}
            </p>
          </div>
        )}
      </Loaded>
      <Loaded query={useOdds(caster, "ritual", {})}>
        {({ preview: { from, to, until } }) => (
          <div className="grid content-start gap-2">
            <Act system="niyala" procedure="ritual" options={{}}>
              Perform the ritual
            </Act>
            <p className="text-sm text-soft">
              Tally {from} → {to}. Until {clockText(until)}, you bear <RuleLink rule="NI-R19">its drawbacks</RuleLink>:
              costs ×5, −2 on skills and −5 to resist magic.
            </p>
          </div>
        )}
      </Loaded>
    </div>
  );
}
