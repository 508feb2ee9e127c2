import { type Board, COHESION_PER_TIER, FACET_LABELS, type FacetRow } from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { plural } from "@/ui/format";

const CORE = 27;
const RIM = 92;
const SECTOR = 72;
const GAP = 5;
// Past this the bands are too fine to see, and the table beside them has the figures.
const MOST_BANDS = 16;

function at(radius: number, degrees: number): [x: number, y: number] {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

function arc(radius: number, from: number, to: number): string {
  return `M${at(radius, from)}A${radius} ${radius} 0 0 1 ${at(radius, to)}`;
}

function Sector({
  of: { facet, cohesion, tiers, voices },
  middle,
  bands,
}: {
  of: FacetRow;
  middle: number;
  bands: number;
}): ReactNode {
  const depth = (RIM - CORE) / bands;
  const start = middle - (SECTOR - GAP) / 2;
  const cell = (SECTOR - GAP) / COHESION_PER_TIER;
  const [x, y] = at(RIM + 24, middle);
  const below = y > 40;
  return (
    <g>
      {Array.from({ length: bands * COHESION_PER_TIER }, (_, point) => {
        const band = Math.floor(point / COHESION_PER_TIER);
        const from = start + cell * (point % COHESION_PER_TIER);
        const whole = band < tiers;
        const ink = whole
          ? band % 2 === 0
            ? "stroke-accent"
            : "stroke-accent/75"
          : point < cohesion
            ? "stroke-accent/40"
            : voices > 0
              ? "stroke-rule/70"
              : "stroke-rule/25";
        const seam = whole ? -0.2 : 0.7;
        return whole && point % COHESION_PER_TIER > 0 ? null : (
          <path
            key={point}
            d={arc(CORE + depth * (band + 0.5), from + seam, from + (whole ? SECTOR - GAP : cell) - seam)}
            fill="none"
            strokeWidth={depth * 0.84}
            className={ink}
          />
        );
      })}
      {Array.from({ length: voices }, (_, voice) => {
        const [cx, cy] = at(RIM + 7, middle + (voice - (voices - 1) / 2) * 5.8);
        return <circle key={voice} cx={cx} cy={cy} r="3.6" className="fill-ink" />;
      })}
      <text
        x={x}
        y={y}
        dy="4"
        textAnchor="middle"
        fontSize="12"
        transform={`rotate(${below ? middle + 180 : middle} ${x} ${y})`}
        className={voices > 0 ? "fill-ink font-semibold" : "fill-soft"}
      >
        {FACET_LABELS[facet]}
      </text>
    </g>
  );
}

/** The Circle as a slice of agate: a sector for each Facet, a band for each tier, and the Voices round the rim. */
export function Slice({ of: { facets, tiers } }: { of: Board }): ReactNode {
  const bands = Math.min(MOST_BANDS, Math.max(4, ...facets.map((row) => row.tiers + 1)));
  return (
    <div className="grid grid-cols-1 items-center gap-x-8 sm:grid-cols-[17rem_minmax(0,1fr)]">
      <svg
        role="img"
        aria-label={`${plural(tiers, "tier")} banked. The figures are in the table.`}
        viewBox="-128 -128 256 248"
        className="mx-auto w-full max-w-60 sm:max-w-none"
      >
        {facets.map((row, index) => (
          <Sector key={row.facet} of={row} middle={index * SECTOR} bands={bands} />
        ))}
        <text y="4" textAnchor="middle" fontSize="26" className="fill-ink font-serif font-semibold">
          {tiers}
        </text>
        <text y="16" textAnchor="middle" fontSize="10" className="fill-soft">
          {tiers === 1 ? "tier" : "tiers"}
        </text>
      </svg>
      <table className="sheet-table" aria-label="Cohesion by Facet">
        <thead>
          <tr>
            <th>Facet</th>
            <th>Cohesion</th>
            <th>Tiers</th>
            <th>Next tier in</th>
          </tr>
        </thead>
        <tbody>
          {facets
            .filter(({ voices }) => voices > 0)
            .map((row) => (
              <tr key={row.facet}>
                <th scope="row">{FACET_LABELS[row.facet]}</th>
                <td>{row.cohesion}</td>
                <td className="font-semibold text-accent">{row.tiers}</td>
                <td>{row.toNextTier}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
