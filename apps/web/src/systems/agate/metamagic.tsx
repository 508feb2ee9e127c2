import {
  FACETS,
  type Facet,
  type Metamagic,
  type MetamagicBuild,
  type Payment,
  type Prospect,
  type Shape,
  SPEED_LABELS,
} from "@grimoire/engine/agate";
import { type ReactNode, useState } from "react";
import { formatAmount, formatChance, plural } from "@/ui/format";
import { Refusals } from "@/ui/notices";
import { OddsBar } from "@/ui/odds-strip";
import { throwText } from "./check";
import { sustainText, targetsText } from "./prospect";

export const NO_METAMAGIC: Metamagic = { dice: 0, range: 0, target: 0, speed: 0, duration: 0, sacrifice: 0 };

export const ENHANCEMENTS: Record<Facet, { label: string; of(shape: Shape): string }> = {
  dice: { label: "Extra die", of: ({ pool }) => (pool ? `${pool.dice}d6` : "No pool") },
  range: { label: "Longer Range", of: ({ range }) => range },
  target: { label: "Extra target", of: targetsText },
  speed: { label: "Quicken", of: ({ speed }) => SPEED_LABELS[speed] },
  duration: { label: "Ease Focus", of: sustainText },
};

interface StepProps {
  label: string;
  from: string;
  to: string;
  count: number;
  /** One more would be refused. The button still answers, to say why. */
  full?: boolean;
  /** How many there are to spend, where they are counted out. */
  most?: number;
  onStep(by: 1 | -1): void;
}

/** One enhancement: how often it is taken, and what that does to the Working. */
export function Enhancement({ label, from, to, count, full, most, onStep }: StepProps): ReactNode {
  const button = "size-11 shrink-0 cursor-pointer rounded-full border text-xl disabled:invisible";
  return (
    <div data-enhancement={label} className="flex items-center gap-1 border-t border-rule py-1">
      <p className="mr-auto leading-tight">
        <b className="font-semibold">{label}</b>{" "}
        <span className="block text-sm text-soft">
          {from} {to !== from && <b className="font-semibold text-accent">→ {to}</b>}
        </span>
      </p>
      <button
        type="button"
        className={`${button} border-edge`}
        aria-label={`Remove ${label}`}
        disabled={count === 0}
        onClick={() => onStep(-1)}
      >
        −
      </button>
      <span className="min-w-6 px-1 text-center text-lg font-semibold">
        {most === undefined ? count || "" : `${count} of ${most}`}
      </span>
      <button
        type="button"
        className={`${button} ${full ? "border-dashed border-rule text-soft" : "border-accent text-accent"}`}
        aria-label={`Add ${label}`}
        disabled={count === most}
        onClick={() => onStep(1)}
      >
        +
      </button>
    </div>
  );
}

function priceText({ sacrifice, raise }: Payment): string {
  const dice = `Give up ${plural(sacrifice, "die", "dice")}`;
  if (sacrifice === 0) return `Raise the Difficulty by ${raise}`;
  return raise === 0 ? dice : `${dice}, raise by ${raise}`;
}

function PaymentOption({ of, picked, onPick }: { of: Payment; picked: boolean; onPick(): void }): ReactNode {
  const { works, backlash, result, degree, hp } = of.measures;
  const rows = {
    Works: formatChance(works.chance),
    Triumph: formatChance(degree.chances.triumph),
    Backlash: formatChance(backlash.chance),
    ...(of.shape.pool && { "HP a cast": formatAmount(hp.mean) }),
  };
  return (
    <button type="button" className="option row-span-4 grid-rows-subgrid px-2.5" aria-pressed={picked} onClick={onPick}>
      <b className="font-serif text-lg leading-tight">{priceText(of)}</b>{" "}
      <span className="text-sm leading-tight text-soft">
        Difficulty {of.check.difficulty.total}, {throwText(of.check.throw)}.{" "}
        {of.oneToSpare && <span className="text-boon">One more enhancement is free.</span>}
      </span>
      <OddsBar bands={result.bands} />
      <span className="text-sm">
        {Object.entries(rows).map(([name, figure]) => (
          <span key={name} className="flex flex-wrap justify-between gap-x-2">
            <span className="text-soft">{name}</span> <b className="font-semibold">{figure}</b>{" "}
          </span>
        ))}
      </span>
    </button>
  );
}

export function MetamagicBuilder({
  of,
  picks,
  onChange,
}: {
  of: MetamagicBuild;
  picks: Metamagic;
  onChange(patch: Partial<Metamagic>): void;
}): ReactNode {
  const [refused, setRefused] = useState<Facet>();

  function step(facet: Facet, by: number): void {
    const barred = by > 0 && of.oneMore[facet].length > 0;
    setRefused(barred ? facet : undefined);
    if (!barred) onChange({ [facet]: picks[facet] + by });
  }

  return (
    <section aria-label="Metamagic" className="stack gap-3">
      <div>
        <h2 className="eyebrow mb-1.5">Metamagic</h2>
        <div className="grid gap-x-8 sm:grid-cols-2">
          {FACETS.map((facet) => {
            const { label, of: textOf } = ENHANCEMENTS[facet];
            const text = ({ shape, poolOdds }: Prospect): string =>
              facet === "dice" && poolOdds ? `${textOf(shape)}, ${poolOdds.mean.toFixed(1)} HP` : textOf(shape);
            return (
              <div key={facet}>
                <Enhancement
                  label={label}
                  from={text(of.plain)}
                  to={text(of.build)}
                  count={picks[facet]}
                  full={of.oneMore[facet].length > 0}
                  onStep={(by) => step(facet, by)}
                />
                {refused === facet && <Refusals of={of.oneMore[facet]} />}
              </div>
            );
          })}
        </div>
      </div>
      {FACETS.some((facet) => picks[facet] > 0) && (
        <fieldset>
          <legend className="label">How to pay {of.spareDice === 0 && "(you have no Boon to give up)"}</legend>
          <div className="grid grid-cols-2 gap-2 sm:grid-cols-[repeat(auto-fit,minmax(11rem,1fr))]">
            {of.payments.map((payment) => (
              <PaymentOption
                key={payment.sacrifice}
                of={payment}
                picked={payment.sacrifice === picks.sacrifice}
                onPick={() => onChange({ sacrifice: payment.sacrifice })}
              />
            ))}
          </div>
        </fieldset>
      )}
    </section>
  );
}
