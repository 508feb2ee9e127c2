import { SLOT_LABELS, timeText } from "@grimoire/engine/agate";
import type { ComponentProps, ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { formatAmount, formatChance, plural, signed } from "@/ui/format";
import { Gauge } from "@/ui/gauge";
import { Link } from "@/ui/link";
import { Loaded } from "@/ui/notices";
import type { SystemScreens } from "../contract";
import { useHomecomings } from "./circle/use-homecomings";

function Tally({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <p data-gauge={label}>
      <span className="eyebrow">{label}</span> <b className="text-lg font-semibold">{children}</b>
    </p>
  );
}

export function Gauges(): ReactNode {
  const inUse = useCaster("agate");
  const { caster, circle } = inUse.sheet;
  // The gauges stand on every page where a Circle can end or its end be undone.
  useHomecomings();
  return (
    <Loaded query={useView(inUse, "sheet", {})}>
      {({ skill, strain, prepared, vessels, sustained }) => (
        <>
          <div className="flex flex-wrap items-baseline gap-x-5">
            {strain.total === null && <Tally label="Strain">{formatAmount(strain.used)}</Tally>}
            <Tally label="Renown">{formatAmount(caster.renown)}</Tally>
            <Tally label={skill.label.replace("Arcane ", "")}>{formatAmount(skill.value)}</Tally>
          </div>
          {strain.total !== null && (
            <Gauge label="Strain" value={strain.used} max={strain.total} warn={strain.used >= strain.total} />
          )}
          {caster.method === "inscribed" && (
            <Gauge label="Prepared" value={prepared.used} max={prepared.total} warn={prepared.used > prepared.total} />
          )}
          {caster.method === "sympathetic" && (
            <Gauge
              label="Vessel Capacity"
              value={vessels.capacity.used}
              max={vessels.capacity.total}
              warn={vessels.capacity.used > vessels.capacity.total}
              note={plural(vessels.count.used, "Vessel")}
            />
          )}
          <p className="flex flex-wrap gap-x-4 text-sm text-soft empty:hidden">
            {sustained.map(({ slot, name }) => (
              <Link key={slot} href="/agate/cast" className="hover:underline">
                {SLOT_LABELS[slot]} <b className="text-accent">{name}</b>
              </Link>
            ))}
            {circle && (
              <Link href="/agate/circle" className="hover:underline">
                Circle for <b className="text-accent">{circle.working.name}</b>
              </Link>
            )}
            {caster.minutes > 0 && <span>{timeText(caster.minutes)} on the clock</span>}
          </p>
        </>
      )}
    </Loaded>
  );
}

/** Where buying off a failure, or not, leaves the caster's Strain or the Circle. */
export function Price({ procedure, odds }: ComponentProps<NonNullable<SystemScreens["Price"]>>): ReactNode {
  const { strain, backlash } = odds.measures;
  const before = useCaster("agate").sheet.caster.strain;
  if (strain?.kind !== "amount") return null;
  if (procedure === "finalCast") return <span className="text-sm">Anchor's Strain {signed(strain.mean)}</span>;
  return (
    <span className="text-sm">
      {procedure === "interval" && backlash?.kind === "chance"
        ? `Backlash this interval: ${formatChance(backlash.chance, odds)}`
        : `Strain ${strain.mean === 0 ? `stays at ${before}` : `${before} → ${formatAmount(before + strain.mean)}`}`}
    </span>
  );
}
