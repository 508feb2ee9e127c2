import type { ReactNode } from "react";
import { formatAmount } from "./format";

interface Props {
  label: string;
  value: number;
  max: number;
  /** Where the value would be after the action in view. */
  after?: number | undefined;
  /** Values at which to rule a line, such as the borders of bands or a threshold. */
  marks?: readonly number[];
  /** The figure to show after "of", where that is not `max`. */
  outOf?: number;
  /** A word for its state, such as "Wearied". */
  note?: ReactNode;
  warn?: boolean;
}

/** A resource, with the change that is about to be made to it. */
export function Gauge({ label, value, max, after = value, marks = [], outOf = max, note, warn }: Props): ReactNode {
  const at = (amount: number): number => (100 * Math.min(Math.max(amount, 0), max)) / (max || 1);
  const [low, high] = [at(Math.min(value, after)), at(Math.max(value, after))];
  return (
    <div data-gauge={label} className="@container flex flex-wrap content-start items-baseline gap-x-2">
      <p className="flex flex-wrap items-baseline gap-x-2 leading-snug">
        <span className="eyebrow">{label}</span>{" "}
        <span className="text-sm text-soft">
          <b className="text-lg font-semibold text-ink">{formatAmount(value)}</b>
          {after !== value && <b className="font-semibold text-accent"> → {formatAmount(after)}</b>} of{" "}
          {formatAmount(outOf)}
        </span>{" "}
      </p>
      {note && (
        <p
          className={`text-sm @max-[11rem]:order-last @[11rem]:ml-auto ${warn ? "font-semibold text-danger" : "text-soft"}`}
        >
          {note}
        </p>
      )}
      <div
        aria-hidden
        className="relative h-2.5 w-full overflow-hidden rounded-full bg-rule [print-color-adjust:exact]"
      >
        <div className={`eases absolute inset-y-0 ${warn ? "bg-danger" : "bg-accent"}`} style={{ width: `${low}%` }} />
        <div className="eases absolute inset-y-0 bg-accent/40" style={{ left: `${low}%`, width: `${high - low}%` }} />
        {marks.map((mark) => (
          <div key={mark} className="absolute inset-y-0 w-0.5 bg-leaf" style={{ left: `${at(mark)}%` }} />
        ))}
      </div>
    </div>
  );
}
