"use client";

import type { AmountSummary } from "@grimoire/engine";
import { type PointerEvent, type ReactNode, type SVGProps, useState } from "react";
import { Axes, formatIn, MARGIN, roundStep, scaleOf, type Unit, useWidth } from "./axes";
import { ChartFooter } from "./chart-footer";

interface Trace {
  label: string;
  /** One for each of the chart's `xs`, or null where there is none. */
  values: readonly (number | null)[];
  /** Draws it as dots over the other traces. */
  dots?: boolean;
}

export interface ChartProps {
  title: string;
  xLabel: string;
  xs: readonly (number | string)[];
  traces: readonly Trace[];
  mark: "line" | "bar";
  unit: Unit;
  height?: number;
}

const INKS = ["var(--accent)", "var(--bad)", "var(--great)", "var(--soft)"];
const DASHES = ["", "7 5", "1 5", "10 5 1 5"];

/** Up to four traces over one axis. Touching it reads off a point. */
export function Chart({ title, xLabel, xs, traces, mark, unit, height = 220 }: ChartProps): ReactNode {
  const [frame, width] = useWidth();
  const [touched, setTouched] = useState<number>();
  const read = touched !== undefined && touched < xs.length ? touched : undefined;

  const y = scaleOf(
    traces.flatMap(({ values }) => values.filter((value) => value !== null)),
    height - MARGIN.bottom,
    MARGIN.top,
  );
  const slot = (width - MARGIN.left - MARGIN.right) / Math.max(1, xs.length);
  const x = (index: number): number => MARGIN.left + slot * (index + 0.5);
  const every = Math.max(1, roundStep(6 + 5.5 * Math.max(3, ...xs.map((label) => String(label).length)), slot));
  const first = Math.max(
    0,
    xs.findIndex((label) => typeof label === "number" && label % every === 0),
  );
  // Names cannot be read off their neighbours as numbers can, so crowded ones take a second row.
  const worded = xs.every((label) => typeof label === "string");
  const xTicks = xs
    .map((label, index) => ({ at: x(index), label: String(label), low: worded && every > 1 && index % 2 === 1 }))
    .filter((_, index) => (index - first) % (worded ? Math.ceil(every / 2) : every) === 0);
  const bars = traces.filter(({ dots }) => !dots).length;
  const bar = Math.min(56, (slot * 0.84) / bars);
  const touch = ({ clientX, currentTarget }: PointerEvent): void =>
    setTouched(Math.max(0, Math.floor((clientX - currentTarget.getBoundingClientRect().left - MARGIN.left) / slot)));

  function pen({ dots }: Trace, index: number, barWidth: number): SVGProps<SVGPathElement> {
    if (dots) return { stroke: "var(--ink)", strokeWidth: Math.min(8, Math.max(3, barWidth)), strokeLinecap: "round" };
    if (mark === "bar") return { stroke: INKS[index], strokeWidth: barWidth };
    return {
      stroke: INKS[index],
      strokeWidth: 2.5,
      strokeDasharray: DASHES[index],
      strokeLinejoin: "round",
      strokeLinecap: "round",
    };
  }

  function strokes({ values, dots }: Trace, trace: number): string {
    const each = values.map((value, index) => {
      if (value === null) return "";
      if (mark === "bar" && !dots) return `M${x(index) + (trace - (bars - 1) / 2) * bar} ${y.at(0)}V${y.at(value)}`;
      return `${dots || (values[index - 1] ?? null) === null ? "M" : "L"}${x(index)} ${y.at(value)}h0`;
    });
    return each.join("");
  }

  return (
    <figure ref={frame} className="min-w-0 break-inside-avoid">
      <figcaption className="font-semibold">{title}</figcaption>
      <ul className="flex min-h-6 flex-wrap gap-x-4 text-sm">
        {(traces.length > 1 || read !== undefined) &&
          traces.map((trace, index) => (
            <li key={trace.label} className="flex items-center gap-1.5">
              <svg aria-hidden data-key={trace.label} width="22" height="8" className="shrink-0">
                <path d={trace.dots ? "M11 4h0" : "M1 4H21"} {...pen(trace, index, 8)} />
              </svg>
              {trace.label} {read !== undefined && <b>{formatIn(unit, trace.values[read])}</b>}
            </li>
          ))}
        {read !== undefined && <li className="text-soft">at {xs[read]}</li>}
      </ul>
      <svg
        role="img"
        aria-label={`${title}. The figures are in the table below.`}
        viewBox={`0 0 ${width} ${height}`}
        className="w-full touch-pan-y"
        onPointerMove={touch}
        onPointerDown={touch}
      >
        <Axes width={width} height={height} y={y} unit={unit} xLabel={xLabel} xTicks={xTicks} />
        {read !== undefined && <path d={`M${x(read)} ${MARGIN.top}V${height - MARGIN.bottom}`} stroke="var(--edge)" />}
        {traces.map((trace, index) => (
          <path key={trace.label} d={strokes(trace, index)} fill="none" {...pen(trace, index, bar)} />
        ))}
      </svg>
      <ChartFooter
        title={title}
        corner={xLabel}
        columns={traces.map(({ label }) => ({ label, unit }))}
        rows={xs.map((head, index) => ({ id: index, head, values: traces.map(({ values }) => values[index] ?? null) }))}
      />
    </figure>
  );
}

type Spreads = readonly { label: string; spread: AmountSummary["spread"] }[];

const FAR_TAIL = 0.002;
const MOST_BARS = 400;

/** A bar for each amount, with the far tail gathered into one. */
export function spreadChart(of: Spreads): Pick<ChartProps, "xs" | "traces"> {
  const from = (spread: AmountSummary["spread"], least: number): number =>
    spread.reduce((chance, point) => (point.value >= least ? chance + point.chance : chance), 0);
  const values = [...new Set(of.flatMap(({ spread }) => spread.map(({ value }) => value)))].sort((a, b) => a - b);
  const lowest = values[0] ?? 0;
  const highest = values.at(-1) ?? 0;
  const last = values.find((value) => of.every(({ spread }) => from(spread, value) < FAR_TAIL)) ?? highest;
  const even = values.every(Number.isInteger) && last - lowest < MOST_BARS;
  const amounts = even
    ? Array.from({ length: last - lowest + 1 }, (_, index) => lowest + index)
    : values.filter((value) => value <= last);
  const traces = of.map(({ label, spread }) => {
    const chances = new Map(spread.map(({ value, chance }) => [value, chance]));
    return {
      label,
      values: amounts.map((amount) => (amount === last ? from(spread, last) : (chances.get(amount) ?? 0))),
    };
  });
  return { xs: amounts.map((amount) => (amount === last && last < highest ? `${amount}+` : amount)), traces };
}

/** The chance of each amount, for one set-up or several. */
export function SpreadChart({ title, xLabel, of }: { title: string; xLabel: string; of: Spreads }): ReactNode {
  return <Chart title={title} xLabel={xLabel} {...spreadChart(of)} mark="bar" unit="chance" height={180} />;
}
