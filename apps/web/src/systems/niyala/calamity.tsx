import { CALAMITY_LABELS, type Gauge as Payment } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { Figure } from "@/ui/figures";
import { formatAmount, formatChance } from "@/ui/format";
import { Gauge } from "@/ui/gauge";
import { OddsBar } from "@/ui/odds-strip";

/** The Tally against the Threshold. The bar runs on past it, because the Tally can. */
export function TallyGauge({
  label,
  from,
  to = from,
  threshold,
  over,
}: Pick<Payment, "from" | "threshold" | "over"> & { label: string; to?: number }): ReactNode {
  return (
    <Gauge
      label={label}
      value={from}
      after={to}
      max={Math.max(1.5 * threshold, to)}
      outOf={threshold}
      marks={[threshold]}
      note={over > 0 ? `${formatAmount(over)} over` : `${formatAmount(threshold - to)} to spare`}
      warn={over > 0}
    />
  );
}

function calamityDice({ rolls, bonus }: Payment): string {
  if (!rolls) return "None";
  return bonus > 0 ? `2d6 + ${bonus}` : "2d6";
}

/** A payment's risk, in a few words. */
export function riskText({ rolls, calamity }: Payment): string {
  return rolls ? `${formatChance(calamity)} calamity` : "no calamity roll";
}

/** Where a payment leaves the Tally, and what it risks. */
export function PaymentGauge({ label, of }: { label: string; of: Payment }): ReactNode {
  return (
    <>
      <TallyGauge label={label} {...of} />
      {of.rolls && (
        <dl className="flex flex-wrap gap-x-5 gap-y-2">
          <Figure label="Calamity" warn>
            {formatChance(of.calamity)}
          </Figure>
          <Figure label="Discipline-wide" warn={of.wholeDiscipline > 0}>
            {formatChance(of.wholeDiscipline)}
          </Figure>
          <Figure label="Roll">{calamityDice(of)}</Figure>
        </dl>
      )}
    </>
  );
}

/** The calamity table, mildest row first, with each row's chance for one or more payments. */
export function CalamityTable({
  columns,
  possibleOnly,
}: {
  columns: Record<string, Payment>;
  possibleOnly?: boolean;
}): ReactNode {
  const payments = Object.entries(columns);
  const chanceOf = ({ rows }: Payment, row: string): number => rows.find(({ value }) => value === row)?.chance ?? 0;
  const rows = (payments[0]?.[1].rows ?? []).toReversed().filter(({ chance }) => chance > 0 || !possibleOnly);
  return (
    <table className="sheet-table" aria-label="Calamity table">
      <thead>
        <tr>
          <th scope="col">Result</th>
          {payments.map(([name, { rows: bands, rolls }]) => (
            <th key={name} scope="col" className="pr-0 pl-2 text-end">
              {name}
              {rolls ? (
                <OddsBar bands={bands} className="mt-1 h-1.5" />
              ) : (
                <span className="block font-normal">no roll</span>
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ value, tone }) => (
          <tr key={value}>
            <th scope="row" className="pr-0 font-normal">
              <span className="flex flex-wrap gap-x-2">
                <b className="w-full font-semibold sm:w-16">
                  <span data-tone={tone} className="mr-1.5 inline-block h-2.5 w-1.5 rounded-xs" />
                  {value.replace("-", "–")}
                </b>{" "}
                {CALAMITY_LABELS[value]}
              </span>
            </th>
            {payments.map(([name, payment]) => {
              const chance = payment.rolls ? chanceOf(payment, value) : 0;
              return (
                <td key={name} className={`pr-0 pl-2 text-end ${chance > 0 ? "font-semibold" : "text-soft"}`}>
                  {chance > 0 ? formatChance(chance) : "—"}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
