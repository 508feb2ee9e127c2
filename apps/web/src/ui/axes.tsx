import { type ReactNode, type RefObject, useLayoutEffect, useRef, useState } from "react";
import { formatAmount, formatChance } from "./format";

export type Unit = "chance" | "amount";

export const MARGIN = { left: 42, right: 12, top: 10, bottom: 38 };

export function formatIn(unit: Unit, value: number | null | undefined): string {
  if (value === null || value === undefined) return "–";
  return unit === "chance" ? formatChance(value) : formatAmount(value);
}

/** The smallest of 1, 2 and 5 times a power of ten that covers a span in at most `count` steps. */
export function roundStep(span: number, count: number): number {
  const power = 10 ** Math.floor(Math.log10((span || 1) / count));
  return power * ([1, 2, 5].find((factor) => factor * power * count >= span * (1 - 1e-9)) ?? 10);
}

export interface Scale {
  ticks: number[];
  at(value: number): number;
}

/** A scale from pixel `start` to `end` that takes in 0 and every value, and ends on round ticks. */
export function scaleOf(values: readonly number[], start: number, end: number): Scale {
  const least = values.reduce((a, b) => Math.min(a, b), 0);
  const most = values.reduce((a, b) => Math.max(a, b), 0);
  const step = roundStep(most - least, 6);
  const low = Math.floor(least / step);
  const high = Math.max(low + 1, Math.ceil(most / step - 1e-9));
  return {
    ticks: Array.from({ length: high - low + 1 }, (_, index) => (low + index) * step),
    at: (value) => start + ((value / step - low) / (high - low)) * (end - start),
  };
}

/** An element's width, so that a chart is drawn at its true size and its lettering never shrinks. */
export function useWidth(): [RefObject<HTMLElement | null>, number] {
  const frame = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(280);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry?.contentRect.width && setWidth(entry.contentRect.width));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return [frame, width];
}

interface Props {
  width: number;
  height: number;
  y: Scale;
  unit: Unit;
  xLabel: string;
  xTicks: readonly { at: number; label: string; low?: boolean }[];
}

export function Axes({ width, height, y, unit, xLabel, xTicks }: Props): ReactNode {
  return (
    <g fontSize="12" fill="var(--soft)" textAnchor="middle">
      {y.ticks.map((tick) => (
        <g key={tick}>
          <path
            d={`M${MARGIN.left} ${y.at(tick)}H${width - MARGIN.right}`}
            stroke={tick === 0 ? "var(--edge)" : "var(--rule)"}
          />
          <text x={MARGIN.left - 6} y={y.at(tick) + 4} textAnchor="end">
            {unit === "chance" ? `${Number((tick * 100).toPrecision(3))}%` : formatAmount(tick)}
          </text>
        </g>
      ))}
      {xTicks.map(({ at, label, low }) => (
        <text key={at} x={at} y={height - (low ? 6 : 22)}>
          {label}
        </text>
      ))}
      <text x={(width + MARGIN.left) / 2} y={height - 4}>
        {!xTicks.some(({ low }) => low) && xLabel}
      </text>
    </g>
  );
}
