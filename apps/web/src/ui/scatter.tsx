import type { ReactNode } from "react";
import { Axes, MARGIN, scaleOf, type Unit, useWidth } from "./axes";
import { ChartFooter } from "./chart-footer";
import { formatAmount } from "./format";

interface Dot {
  id: string;
  label: string;
  x: number;
  y: number;
}

interface Props {
  title: string;
  xLabel: string;
  yLabel: string;
  unit: Unit;
  points: readonly Dot[];
  /** The points to label, the most important first. */
  named: readonly Dot[];
  trend(x: number): number;
}

const HEIGHT = 340;

export function Scatter({ title, xLabel, yLabel, unit, points, named, trend }: Props): ReactNode {
  const [frame, width] = useWidth();
  const xs = points.map((point) => point.x).sort((a, b) => a - b);
  const ends = [xs[0] ?? 0, xs.at(-1) ?? 0];
  const x = scaleOf(xs, MARGIN.left + 8, width - MARGIN.right);
  const y = scaleOf([...points.map((point) => point.y), ...ends.map(trend)], HEIGHT - MARGIN.bottom, MARGIN.top);
  const labelled: Dot[] = [];
  for (const dot of named) {
    const clear = labelled.every(
      (other) => Math.abs(y.at(other.y) - y.at(dot.y)) > 13 || Math.abs(x.at(other.x) - x.at(dot.x)) > 130,
    );
    if (clear) labelled.push(dot);
  }
  return (
    <figure ref={frame} className="min-w-0 break-inside-avoid">
      <figcaption>
        <b className="block font-semibold">{title}</b> <span className="text-sm text-soft">{yLabel}</span>
      </figcaption>
      <svg
        role="img"
        aria-label={`${title}. The figures are in the table below.`}
        viewBox={`0 0 ${width} ${HEIGHT}`}
        className="w-full"
      >
        <Axes
          width={width}
          height={HEIGHT}
          y={y}
          unit={unit}
          xLabel={xLabel}
          xTicks={x.ticks.map((tick) => ({ at: x.at(tick), label: formatAmount(tick) }))}
        />
        <path
          d={`M${ends.map((end) => `${x.at(end)} ${y.at(trend(end))}`).join("L")}`}
          stroke="var(--edge)"
          strokeDasharray="5 4"
        />
        {points.map((dot) => (
          <circle
            key={dot.id}
            cx={x.at(dot.x)}
            cy={y.at(dot.y)}
            r="4.5"
            fill="var(--accent)"
            fillOpacity={named.includes(dot) ? 1 : 0.6}
          >
            <title>{dot.label}</title>
          </circle>
        ))}
        {labelled.map((dot) => {
          const left = x.at(dot.x) > width * 0.6;
          return (
            <text
              key={dot.id}
              x={x.at(dot.x) + (left ? 4 : -4)}
              y={y.at(dot.y) - 8}
              textAnchor={left ? "end" : "start"}
              fontSize="12"
              fill="var(--ink)"
            >
              {dot.label}
            </text>
          );
        })}
      </svg>
      <ChartFooter
        title={`${yLabel}: ${title}`}
        corner="Name"
        columns={[
          { label: xLabel, unit: "amount" },
          { label: yLabel, unit },
        ]}
        rows={points.map((dot) => ({ id: dot.id, head: dot.label, values: [dot.x, dot.y] }))}
      />
    </figure>
  );
}
