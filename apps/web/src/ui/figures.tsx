import type { Itemised, Method, Part, Summary } from "@grimoire/engine";
import type { ReactNode } from "react";
import { formatAmount, formatChance, signed } from "./format";
import { RuleLink } from "./rule-link";

/** A row of labelled figures: a stat line, or the headline numbers under an odds strip. */
export function Figures({ children }: { children: ReactNode }): ReactNode {
  return <dl className="grid grid-cols-[repeat(auto-fill,minmax(7.25rem,1fr))] gap-x-4 gap-y-3">{children}</dl>;
}

export function Figure({ label, warn, children }: { label: string; warn?: boolean; children: ReactNode }): ReactNode {
  return (
    <div data-figure={label} className="leading-tight">
      <dt className="text-sm text-soft">{label}</dt>
      <dd className={`text-lg font-semibold ${warn ? "text-danger" : ""}`}>{children}</dd>
    </div>
  );
}

/** A measure's chance or mean, as a figure. */
export function MeasureFigure({
  of,
  label = of.label,
  method,
  warn,
}: {
  of: Exclude<Summary, { kind: "category" }>;
  label?: string;
  method?: Method;
  warn?: boolean;
}): ReactNode {
  const value = of.kind === "chance" ? of.chance : of.mean;
  return (
    <Figure label={label} warn={warn && value > 0}>
      {of.kind === "chance" ? formatChance(value, method) : formatAmount(value)}
    </Figure>
  );
}

/** A target or a cost, with every term that made it. */
export function Sum({ label, of }: { label: string; of: Itemised }): ReactNode {
  return (
    <div data-sum={label} className="flex flex-wrap items-baseline gap-x-3">
      <p className="font-serif text-xl font-semibold">
        {label} <span className="text-accent">{formatAmount(of.total)}</span>
      </p>
      <Parts parts={of.parts} figured={of.parts.length > 1} />
    </div>
  );
}

export function Parts({ parts, figured = true }: { parts: readonly Part[]; figured?: boolean }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-x-3 text-sm leading-6 text-soft">
      {parts.map(({ label, value, rule, leads }, index) => (
        <li key={`${label}${rule}`}>
          <b className={`font-semibold ${index > 0 && value < 0 ? "text-danger" : "text-ink"}`}>
            {figured && (index === 0 || leads ? formatAmount(value) : signed(value))}
          </b>{" "}
          {rule ? <RuleLink rule={rule}>{label}</RuleLink> : label}
        </li>
      ))}
    </ul>
  );
}
