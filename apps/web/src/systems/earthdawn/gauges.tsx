import { DISCIPLINE_LABELS } from "@grimoire/engine/earthdawn";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { formatAmount, plural } from "@/ui/format";
import { Gauge } from "@/ui/gauge";
import { Link } from "@/ui/link";
import { Loaded, Refusals } from "@/ui/notices";

export function Gauges(): ReactNode {
  const inUse = useCaster("earthdawn");
  const { circle, discipline, damage, horrorMarks, recoveryTests, reattuning, attunedGrimoire } = inUse.sheet.caster;
  return (
    <Loaded query={useView(inUse, "sheet", {})}>
      {({ recoveryTestsLeft, weave, running, problems }) => (
        <>
          <div className="grid grid-cols-2 items-start gap-4">
            <p data-gauge="Damage" className="leading-snug">
              <span className="eyebrow">Damage</span>{" "}
              <b className={`ml-1 text-lg font-semibold ${damage > 0 ? "text-danger" : ""}`}>{formatAmount(damage)}</b>{" "}
              <span className="block text-sm leading-none text-soft">
                Circle {circle} {DISCIPLINE_LABELS[discipline]}
              </span>
            </p>
            <Gauge
              label="Recovery"
              value={recoveryTestsLeft}
              max={recoveryTests}
              marks={Array.from({ length: Math.max(0, recoveryTests - 1) }, (_, index) => index + 1)}
            />
          </div>
          <p className="flex flex-wrap gap-x-4 text-sm text-soft empty:hidden">
            {horrorMarks > 0 && <b className="text-danger">{plural(horrorMarks, "Horror mark")}</b>}
            {(weave || reattuning) && (
              <Link href="/earthdawn/cast" className="font-semibold text-accent hover:underline">
                {weave
                  ? `${weave.name}: ${weave.woven} of ${plural(weave.threads, "thread")}`
                  : `Reattuning to ${reattuning?.name}`}
              </Link>
            )}
            {attunedGrimoire && <span>Grimoire attuned to {attunedGrimoire.name}</span>}
            {running.map(({ name, timeLeft, concentration }, index) => (
              <span key={index}>
                <b className="text-ink">{name}</b> {timeLeft}
                {concentration && ", concentrating"}
              </span>
            ))}
          </p>
          <Refusals of={problems} />
        </>
      )}
    </Loaded>
  );
}
