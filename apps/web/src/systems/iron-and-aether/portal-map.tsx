import { compassPoint, type Event, type PortalFigures } from "@grimoire/engine/iron-and-aether";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useCaster } from "@/features/casters/use-caster";
import { Figure, Figures, Sum } from "@/ui/figures";
import { BasisBadge } from "@/ui/notices";

const RADIUS = 100;
const WINDS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] } as const;

type Arrival = Extract<Event, { kind: "astray" | "on-target" }>;

/** Where the last step's Portal opened, if it was opened on this screen. */
function useArrival(): Arrival | undefined {
  const [since] = useState(Date.now);
  const [latest] = useCaster("iron-and-aether").recent;
  if (!latest || latest.at < since) return undefined;
  return latest.run?.log
    .flatMap((entry) => (entry.kind === "note" ? [entry.event as Event] : []))
    .find((event): event is Arrival => event.kind === "astray" || event.kind === "on-target");
}

function arrivalText(arrival: Arrival | undefined): string {
  if (!arrival) return "No Portal has been opened yet";
  if (arrival.kind === "on-target") return "It opened on target";
  return `It opened ${arrival.km} km to the ${compassPoint(arrival.bearing)}, on a bearing of ${arrival.bearing}°`;
}

/** The ring in which a miss can fall, around the destination, and the place where the last Portal opened. */
export function PortalMap({ of: { band, onTarget, miss } }: { of: PortalFigures }): ReactNode {
  const arrival = useArrival();
  const astray = arrival?.kind === "astray" ? arrival : undefined;
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (arrival) frame.current?.scrollIntoView({ block: window.innerWidth < 1024 ? "start" : "nearest" });
  }, [arrival]);

  const scale = RADIUS / Math.max(miss?.mostKm ?? 1, astray?.km ?? 0);
  const label = "fill-soft stroke-paper [paint-order:stroke] [stroke-width:3]";
  return (
    <div ref={frame} className="grid grid-cols-1 items-center gap-x-8 gap-y-3 sm:grid-cols-[17rem_minmax(0,1fr)]">
      <figure className="mx-auto w-full max-w-68">
        <svg role="img" aria-label={`Map. ${arrivalText(arrival)}`} viewBox="-122 -122 244 244" className="text-[11px]">
          <circle r={RADIUS} className="fill-leaf stroke-edge" />
          {miss && (
            <>
              <circle
                r={((miss.leastKm + miss.mostKm) / 2) * scale}
                strokeWidth={(miss.mostKm - miss.leastKm) * scale}
                className="fill-none stroke-accent/12"
              />
              <circle r={miss.meanKm * scale} strokeDasharray="4 3" className="fill-none stroke-accent" />
            </>
          )}
          <path d="M-105 0H105M0-105V105" className="stroke-rule" />
          {Object.entries(WINDS).map(([wind, [x, y]]) => (
            <text key={wind} x={113 * x} y={113 * y + 4} textAnchor="middle" className="fill-soft font-semibold">
              {wind}
            </text>
          ))}
          {miss &&
            [miss.meanKm, miss.mostKm].map((km) => (
              <text key={km} y={km * scale - 5} textAnchor="middle" className={label}>
                {km} km
              </text>
            ))}
          {astray && (
            <g transform={`rotate(${astray.bearing})`}>
              <path d={`M0 0V${-astray.km * scale}`} strokeWidth={2} className="stroke-danger" />
              <circle cy={-astray.km * scale} r={6} strokeWidth={2.5} className="fill-leaf stroke-danger" />
            </g>
          )}
          {arrival?.kind === "on-target" && <circle r={10} strokeWidth={2.5} className="fill-leaf stroke-boon" />}
          <circle r={3.5} className="fill-ink" />
        </svg>
        <figcaption className="text-center text-sm leading-snug text-soft">
          {arrival ? (
            <b className="text-base font-semibold text-ink">{arrivalText(arrival)}.</b>
          ) : miss ? (
            "A miss opens in the shaded ring. The dashes mark the average."
          ) : (
            "It cannot miss."
          )}
        </figcaption>
      </figure>
      <div className="stack gap-3">
        <Sum label="On target up to" of={{ ...band, total: onTarget }} />
        {miss && (
          <>
            <Figures>
              <Figure label="A miss is off by">{miss.dice}d10 km</Figure>
              <Figure label="Average miss">{miss.meanKm} km</Figure>
            </Figures>
            <p className="text-sm text-soft">
              <BasisBadge basis="stand-in" /> The game gives no die for the direction, so we roll one of 360 degrees.
            </p>
          </>
        )}
      </div>
    </div>
  );
}
