import { spanText } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { signed } from "@/ui/format";
import { Gauge } from "@/ui/gauge";
import { Link } from "@/ui/link";
import { Loaded } from "@/ui/notices";
import { RuleLink } from "@/ui/rule-link";
import { TallyGauge } from "./calamity";

export function Gauges(): ReactNode {
  const inUse = useCaster("niyala");
  const { tally, threshold, maxHp, injury, dead, casting, calamities: lasting } = inUse.sheet.caster;
  return (
    <Loaded query={useView(inUse, "sheet", {})}>
      {({ time, hp, feedback, running, calamities, rituals, castingModifier, resistanceModifier }) => (
        <>
          <TallyGauge label="Tally" from={tally} threshold={threshold} over={feedback.over} />
          {(injury > 0 || dead) && (
            <Gauge label="HP" value={hp} max={maxHp} note={dead && "Dead"} warn={dead || hp <= 0} />
          )}
          <p className="flex flex-wrap gap-x-4 text-sm text-soft">
            <Link href="/niyala/day" className="hover:underline">
              {time}
            </Link>
            {castingModifier.total < 0 && <b className="text-danger">{signed(castingModifier.total)} to cast</b>}
            {casting && (
              <b className="text-accent">
                Casting {casting.form}, {casting.done} of {casting.needed}
              </b>
            )}
            {running.map(({ key, form, margin, due }) => (
              <Link key={key} href="/niyala/day" className="font-semibold text-accent hover:underline">
                {form} (margin {margin}
                {due && ", due"})
              </Link>
            ))}
          </p>
          <ul
            aria-label="Calamities and drawbacks"
            className="grid gap-0.5 text-sm font-semibold text-caution empty:hidden"
          >
            {calamities.map(({ on, multiplier, penalty, rule }) => (
              <li key={on + rule}>
                <RuleLink rule={rule}>{on}</RuleLink> costs ×{multiplier}
                {penalty < 0 && `, at ${signed(penalty)}`}
              </li>
            ))}
            {lasting.unstableMagery && (
              <li>
                <RuleLink rule="NI-46">Unstable Magery</RuleLink>
              </li>
            )}
            {lasting.field > 0 && (
              <li>
                <RuleLink rule="NI-47">Unstable Mana field</RuleLink>, {lasting.field} m
              </li>
            )}
            {rituals.count > 0 && (
              <li>
                <RuleLink rule="NI-R19">After the ritual</RuleLink>: costs ×{rituals.costMultiplier},{" "}
                {signed(resistanceModifier.total)} to resist, for {spanText(Math.max(...rituals.remaining))}
              </li>
            )}
          </ul>
        </>
      )}
    </Loaded>
  );
}
