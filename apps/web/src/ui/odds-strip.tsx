import type { Method, WeightedBand } from "@grimoire/engine";
import type { ReactNode } from "react";
import { formatAmount, formatChance } from "./format";

interface Props {
  bands: readonly WeightedBand[];
  method?: Method;
}

/** The bare bar, from worst outcome to best, for lists and buttons. */
export function OddsBar({ bands, method, className = "h-2" }: Props & { className?: string }): ReactNode {
  const possible = bands.filter(({ chance }) => chance > 0);
  const spoken = possible.map(({ label, chance }) => `${label} ${formatChance(chance, method)}`).join(", ");
  return (
    <span role="img" aria-label={spoken} className={`flex gap-0.5 overflow-hidden rounded-md ${className}`}>
      {possible.map(({ value, tone, chance }) => (
        <span key={value} data-tone={tone} className="eases min-w-0.5 basis-0" style={{ flexGrow: chance * 1000 }} />
      ))}
    </span>
  );
}

/** The bar between its worst and best results, to repeat in one line a strip that is elsewhere on the page. */
export function OddsLine({ bands, className }: Pick<Props, "bands"> & { className: string }): ReactNode {
  const [worst, ...rest] = bands.filter(({ chance }) => chance > 0);
  const figure = (band: WeightedBand | undefined): ReactNode =>
    band && (
      <span>
        {band.label} <b className="text-ink">{formatChance(band.chance)}</b>
      </span>
    );
  return (
    <p aria-hidden className={`flex items-center gap-2 text-xs whitespace-nowrap text-soft ${className}`}>
      {figure(worst)}
      <OddsBar bands={bands} className="h-1.5 grow" />
      {figure(rest.at(-1))}
    </p>
  );
}

/** The odds strip: the bar, with each outcome named and figured beneath it. */
export function OddsStrip({ bands, method }: Props): ReactNode {
  // One or two results that cannot happen are worth saying. More than that only describe some other spell.
  const possible = bands.filter(({ chance }) => chance > 0 || method?.method === "sampled");
  const named = bands.length - possible.length > 2 ? possible : bands;
  return (
    <div className="@container">
      <div aria-hidden>
        <OddsBar bands={bands} method={method} className="h-7" />
      </div>
      <dl className="mt-2.5 flex flex-wrap gap-x-2.5 gap-y-1.5 leading-tight @sm:gap-x-4 @lg:gap-x-6">
        {named.map(({ value, label, tone, chance }) => (
          <div key={value} data-band={value}>
            <dt className="flex items-center gap-1 text-[0.8rem] text-soft @sm:text-sm">
              <span data-tone={tone} className="h-2.5 w-1.5 shrink-0 rounded-xs @sm:w-2.5" />
              {label}
            </dt>
            <dd className={chance > 0 ? "text-lg font-semibold" : "pt-1 text-sm text-soft"}>
              {chance === 0 && method?.method !== "sampled" ? "impossible" : formatChance(chance, method)}
            </dd>
          </div>
        ))}
      </dl>
      {method && <MethodNote method={method} />}
    </div>
  );
}

/** Says when figures are sampled. Exact figures need no note. */
export function MethodNote({ method }: { method: Method }): ReactNode {
  if (method.method === "exact") return null;
  return (
    <p className="mt-1.5 text-sm text-soft">
      Sampled from {formatAmount(method.trials)} trials, to within {(method.error * 100).toFixed(1)} points.
    </p>
  );
}
