"use client";

import type { AmountSummary } from "@grimoire/engine";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { formatAmount, formatChance } from "./format";

export interface Trace {
  label: string;
  /** One for each of the chart's `xs`, or null where there is none. */
  values: readonly (number | null)[];
}

export interface ChartProps {
  title: string;
  xLabel: string;
  xs: readonly (number | string)[];
  traces: readonly Trace[];
  mark: "line" | "bar";
  unit: "chance" | "amount";
  height?: number;
}

const INKS = ["var(--accent)", "var(--caution)", "var(--great)", "var(--soft)"];
const DASHES = ["", "7 4", "2 4", "10 4 2 4"];
const MARGIN = { left: 42, right: 12, top: 10, bottom: 38 };

// The smallest of 1, 2 and 5 times a power of ten that covers a span in at most `count` steps.
function roundStep(span: number, count: number): number {
  const power = 10 ** Math.floor(Math.log10((span || 1) / count));
  return power * ([1, 2, 5].find((factor) => factor * power * count >= span) ?? 10);
}

/** Up to four traces over one axis. Touching it reads off a point, and the same figures fold out as a table. */
export function Chart(props: ChartProps): ReactNode {
  const { title, xLabel, xs, traces, mark, unit, height = 220 } = props;
  const frame = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(300);
  const [touched, setTouched] = useState<number>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry?.contentRect.width && setWidth(entry.contentRect.width));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const all = traces.flatMap(({ values }) => values.filter((value) => value !== null));
  const step = roundStep(Math.max(0, ...all) - Math.min(0, ...all), 5);
  const low = Math.floor(Math.min(0, ...all) / step);
  const high = Math.max(low + 1, Math.ceil(Math.max(0, ...all) / step - 1e-9));
  const slot = (width - MARGIN.left - MARGIN.right) / Math.max(1, xs.length);
  const x = (index: number): number => MARGIN.left + slot * (index + 0.5);
  const y = (value: number): number =>
    MARGIN.top + ((high - value / step) / (high - low)) * (height - MARGIN.top - MARGIN.bottom);
  const labelWidth = 14 + 7 * Math.max(1, ...xs.map((label) => String(label).length));
  const every = Math.max(1, roundStep(labelWidth, slot));
  const first = Math.max(
    0,
    xs.findIndex((label) => typeof label === "number" && label % every === 0),
  );
  const bar = (slot * 0.84) / traces.length;
  const read = touched !== undefined && touched < xs.length ? touched : undefined;

  return (
    <figure ref={frame} className="min-w-0 break-inside-avoid">
      <figcaption className="font-semibold">{title}</figcaption>
      <ul className="flex min-h-6 flex-wrap gap-x-4 text-sm">
        {read !== undefined && <li className="text-soft">{`${xLabel} ${xs[read]}`}</li>}
        {(traces.length > 1 || read !== undefined) &&
          traces.map(({ label, values }, index) => (
            <li key={label} className="flex items-center gap-1.5">
              <svg aria-hidden width="22" height="8" className="shrink-0">
                <path
                  d="M0 4H22"
                  stroke={INKS[index]}
                  strokeWidth={mark === "bar" ? 8 : 2.5}
                  strokeDasharray={mark === "line" ? DASHES[index] : ""}
                />
              </svg>
              {label} {read !== undefined && <b>{cell(values[read], unit)}</b>}
            </li>
          ))}
      </ul>
      <svg
        role="img"
        aria-label={`${title}. The figures are in the table below.`}
        viewBox={`0 0 ${width} ${height}`}
        className="w-full touch-pan-y"
        fontSize="12"
        fill="var(--soft)"
        onPointerMove={({ nativeEvent }) =>
          setTouched(Math.max(0, Math.floor((nativeEvent.offsetX - MARGIN.left) / slot)))
        }
        onPointerDown={({ nativeEvent }) =>
          setTouched(Math.max(0, Math.floor((nativeEvent.offsetX - MARGIN.left) / slot)))
        }
      >
        {Array.from({ length: high - low + 1 }, (_, index) => (low + index) * step).map((tick) => (
          <g key={tick}>
            <path
              d={`M${MARGIN.left} ${y(tick)}H${width - MARGIN.right}`}
              stroke={tick === 0 ? "var(--edge)" : "var(--rule)"}
            />
            <text x={MARGIN.left - 6} y={y(tick) + 4} textAnchor="end">
              {unit === "chance" ? `${Number((tick * 100).toPrecision(3))}%` : formatAmount(tick)}
            </text>
          </g>
        ))}
        {xs.map((label, index) =>
          (index - first) % every === 0 ? (
            <text key={label} x={x(index)} y={height - 22} textAnchor="middle">
              {label}
            </text>
          ) : null,
        )}
        <text x={(width + MARGIN.left) / 2} y={height - 4} textAnchor="middle">
          {xLabel}
        </text>
        {read !== undefined && <path d={`M${x(read)} ${MARGIN.top}V${height - MARGIN.bottom}`} stroke="var(--edge)" />}
        {traces.map(({ label, values }, trace) => {
          const offset = (trace - (traces.length - 1) / 2) * bar;
          const strokes = values.map((value, index) => {
            if (value === null) return "";
            if (mark === "bar") return `M${x(index) + offset} ${y(0)}V${y(value)}`;
            return `${(values[index - 1] ?? null) === null ? "M" : "L"}${x(index)} ${y(value)}h0`;
          });
          const look =
            mark === "bar"
              ? { strokeWidth: bar }
              : ({
                  strokeWidth: 2.5,
                  strokeDasharray: DASHES[trace],
                  strokeLinejoin: "round",
                  strokeLinecap: "round",
                } as const);
          return <path key={label} d={strokes.join("")} fill="none" stroke={INKS[trace]} {...look} />;
        })}
      </svg>
      <ChartTable {...props} />
    </figure>
  );
}

function cell(value: number | null | undefined, unit: ChartProps["unit"]): string {
  if (value === null || value === undefined) return "–";
  return unit === "chance" ? formatChance(value) : formatAmount(value);
}

function ChartTable({ title, xLabel, xs, traces, unit }: ChartProps): ReactNode {
  return (
    <details className="print:hidden">
      <summary className="w-fit cursor-pointer py-1.5 text-sm text-soft">Show as a table</summary>
      <table className="sheet-table" aria-label={title}>
        <thead>
          <tr>
            <th>{xLabel}</th>
            {traces.map(({ label }) => (
              <th key={label}>{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {xs.map((x, index) => (
            <tr key={x}>
              <th scope="row">{x}</th>
              {traces.map(({ label, values }) => (
                <td key={label}>{cell(values[index], unit)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

const FAR_TAIL = 0.002;

/** The chance of each whole amount, for one set-up or several. The far tail is one labelled bar. */
export function SpreadChart({
  title,
  xLabel,
  of,
}: {
  title: string;
  xLabel: string;
  of: readonly { label: string; spread: AmountSummary["spread"] }[];
}): ReactNode {
  const from = (spread: AmountSummary["spread"], least: number): number =>
    spread.reduce((chance, point) => (point.value >= least ? chance + point.chance : chance), 0);
  const values = [...new Set(of.flatMap(({ spread }) => spread.map(({ value }) => value)))].sort((a, b) => a - b);
  const lowest = values[0] ?? 0;
  const highest = values.at(-1) ?? 0;
  const last = values.find((value) => of.every(({ spread }) => from(spread, value) < FAR_TAIL)) ?? highest;
  const amounts = Array.from({ length: last - lowest + 1 }, (_, index) => lowest + index);
  const traces = of.map(({ label, spread }) => {
    const chances = new Map(spread.map(({ value, chance }) => [value, chance]));
    return {
      label,
      values: amounts.map((amount) => (amount === last ? from(spread, last) : (chances.get(amount) ?? 0))),
    };
  });
  const xs = amounts.map((amount) => (amount === last && last < highest ? `${amount}+` : amount));
  return <Chart title={title} xLabel={xLabel} xs={xs} traces={traces} mark="bar" unit="chance" height={180} />;
}
