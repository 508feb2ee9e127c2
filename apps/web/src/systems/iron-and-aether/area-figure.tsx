import { type Outline, SHAPE_LABELS } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { formatAmount } from "@/ui/format";
import { BasisBadge } from "@/ui/notices";
import { RuleLink } from "@/ui/rule-link";

const [WIDTH, HEIGHT] = [320, 190];
const ROOM = { long: 230, wide: 124 };

/** A shape that runs `long` to the right of (0, 0), and `half` to each side: its body, then the lines that round it. */
function pathsOf(shape: Outline["shape"], long: number, half: number): [string, string] {
  const bulge = Math.min(half / 4, 14);
  const cap = (sweep: number, to: number): string => `a${bulge} ${half} 0 0 ${sweep} 0 ${2 * to}`;
  const equator = (sweep: number, to: number): string => `a${half} ${bulge} 0 0 ${sweep} ${to} 0`;
  const box = `M0 ${-half}h${long}V${half}H0Z`;
  switch (shape) {
    case "cone":
      return [`M0 0L${long} ${-half}${cap(1, half)}Z`, `M${long} ${-half}${cap(0, half)}`];
    case "cylinder":
      return [
        `M0 ${-half}h${long}${cap(1, half)}H0${cap(1, -half)}`,
        `M0 ${-half}${cap(1, half)}M${long} ${-half}${cap(0, half)}`,
      ];
    case "sphere":
      return [
        `M0 0a${half} ${half} 0 0 1 ${long} 0a${half} ${half} 0 0 1 ${-long} 0`,
        `M0 0${equator(0, long)}${equator(0, -long)}`,
      ];
    case "semi-sphere":
      return [`M0 0a${half} ${half} 0 0 1 ${long} 0${equator(1, -long)}`, `M0 0${equator(1, long)}`];
    default:
      return [box, ""];
  }
}

function metresOf(figure: number): string {
  return figure >= 1000 ? `${formatAmount(figure / 1000)}\u00a0km` : `${formatAmount(figure)}\u00a0m`;
}

function sizeOf({ shape, length, width, height }: Outline): string {
  const [long, wide] = [metresOf(length), metresOf(width)];
  if (shape === "cube") return `${long} a side`;
  if (shape === "sphere" || shape === "semi-sphere") return `${wide} across`;
  return `${long} long and ${wide} wide${shape === "line" && height ? `, standing ${metresOf(height)} high` : ""}`;
}

/** An area drawn to scale on a grid, with its point of origin. */
export function AreaFigure({ of: outline }: { of: Outline }): ReactNode {
  const { shape, length, width, originAt, origin, directional, rule } = outline;
  const scale = Math.min(ROOM.long / length, ROOM.wide / width);
  const [long, half] = [length * scale, (width * scale) / 2];
  const [left, middle] = [
    (WIDTH - long) / 2 - (directional ? 14 : 0),
    HEIGHT / 2 + (shape === "semi-sphere" ? 12 : -10),
  ];
  const power = 10 ** Math.floor(Math.log10(11 / scale));
  const square = ([1, 2, 5].find((step) => step * power * scale >= 11) ?? 10) * power;
  const pitch = square * scale;
  const lines = (from: number, to: number): number[] =>
    Array.from({ length: Math.ceil(to / pitch) }, (_, index) => (from % pitch) + index * pitch);
  const grid = [
    ...lines(left, WIDTH).map((x) => `M${x} 0V${HEIGHT}`),
    ...lines(middle, HEIGHT).map((y) => `M0 ${y}H${WIDTH}`),
  ];
  const [body, rounding] = pathsOf(shape, long, half);
  const below = (shape === "semi-sphere" ? 14 : half) + 10;
  const name = `${SHAPE_LABELS[shape]}, ${sizeOf(outline)}`;
  return (
    <figure className="max-w-sm break-inside-avoid">
      <svg
        role="img"
        aria-label={name}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        className="rounded-lg border border-rule bg-leaf text-xs"
      >
        <path d={grid.join("")} className="stroke-rule" strokeWidth={0.6} />
        <g transform={`translate(${left} ${middle})`}>
          <path d={body} className="fill-accent/15 stroke-accent" strokeWidth={1.5} strokeLinejoin="round" />
          <path d={rounding} className="fill-none stroke-accent/60" strokeDasharray="3 3" />
          <path d={`M0 ${below - 4}v8m0-4h${long}m0-4v8`} className="fill-none stroke-soft" />
          <text x={long / 2} y={below + 16} textAnchor="middle" className="fill-ink font-semibold">
            {metresOf(length)}
          </text>
          {directional && (
            <>
              <path d={`M${long + 16} ${-half}h8m-4 0V${half}m-4 0h8`} className="fill-none stroke-soft" />
              <text x={long + 27} y={4} className="fill-ink font-semibold">
                {metresOf(width)}
              </text>
              <path d="M0 0h26m-5-4 5 4-5 4" className="fill-none stroke-ink" strokeWidth={1.5} />
            </>
          )}
          <circle cx={originAt * scale} r={4.5} className="fill-ink stroke-leaf" strokeWidth={1.5} />
        </g>
      </svg>
      <figcaption className="mt-1.5 text-sm leading-snug text-soft">
        {name}. The dot is its <RuleLink rule={rule}>origin</RuleLink>, at {origin}. Each square is {metresOf(square)}.{" "}
        {shape === "semi-sphere" && <BasisBadge basis="stand-in" />}
      </figcaption>
    </figure>
  );
}
