import type { Track } from "@grimoire/engine/aetherfall";
import type { ReactNode } from "react";
import { useOdds, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { signed } from "@/ui/format";
import { Gauge } from "@/ui/gauge";
import { Link } from "@/ui/link";
import { Loaded } from "@/ui/notices";

function TrackGauge({
  label,
  track,
  after,
  empty,
}: {
  label: string;
  track: Track;
  after?: number;
  empty: string;
}): ReactNode {
  const { max, left, bandSize, band, penalty } = track;
  const note = left === 0 ? empty : penalty < 0 && `${band} ${signed(penalty)}`;
  const marks = [1, 2, 3].map((bands) => max - bands * bandSize);
  return <Gauge label={label} value={left} after={after} max={max} marks={marks} note={note} warn={left <= bandSize} />;
}

export function Gauges(): ReactNode {
  const caster = useCaster("aetherfall");
  const { pending, sheet } = caster;
  const { balance, baseline } = sheet.area;
  // Once the dice are down, the gauge shows where keeping the rolled tier would leave it.
  const choosing = pending?.procedure === "cast" && pending.question.kind === "choice";
  const ahead = useOdds(caster, "cast", choosing ? (pending.input as never) : undefined, pending?.answers).data;
  const after = choosing && ahead?.status === "done" ? Math.round(ahead.measures.epLeft.mean) : undefined;
  return (
    <Loaded query={useView(caster, "sheet", {})}>
      {({ ep, hp, effects }) => (
        <>
          <div className="grid grid-cols-2 items-start gap-4">
            <TrackGauge label="EP" track={ep} after={after} empty="Incapacitated" />
            <TrackGauge label="HP" track={hp} empty="Collapsed" />
          </div>
          <p className="flex flex-wrap gap-x-4 text-sm text-soft">
            <Link href="/aetherfall/area" className="hover:underline">
              Accumulation in the area <b className="text-ink">{signed(balance - baseline)}</b>
              {baseline !== 0 && (
                <>
                  , for a balance of <b className="text-ink">{signed(balance)}</b>
                </>
              )}
            </Link>
            {sheet.caster.casting && <b className="text-accent">Casting {sheet.caster.casting.name}</b>}
            {sheet.caster.abandoned && (
              <span>
                Next action <b className="text-ink">+1 count</b>
              </span>
            )}
            {effects.map(({ face, name, stageLabel, showing }) => (
              <Link key={face} href="/aetherfall/wild-effects" className="font-semibold text-caution hover:underline">
                {name} ({showing ? stageLabel.toLowerCase() : "residue"})
              </Link>
            ))}
          </p>
        </>
      )}
    </Loaded>
  );
}
