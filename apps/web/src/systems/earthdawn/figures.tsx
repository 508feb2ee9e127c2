import type { PreviewOf } from "@grimoire/engine";
import {
  type cast,
  LEVEL_LABELS,
  type RawRisk,
  REGION_LABELS,
  type Step,
  type Thresholds,
} from "@grimoire/engine/earthdawn";
import type { ReactNode } from "react";
import { Figure, Parts } from "@/ui/figures";
import { formatAmount, formatChance } from "@/ui/format";
import { BasisBadge, Notice } from "@/ui/notices";
import { RuleLink } from "@/ui/rule-link";

/** A mean, where null is one too large to hold. */
export function formatMean(mean: number | null): string {
  return mean === null || mean >= 1e6 ? "over a million" : formatAmount(mean);
}

export function stepText({ total, dice }: Step): string {
  return `Step ${total} (${dice})`;
}

/** A test's step and dice, with every term that made it. */
export function StepSum({ label, of, against }: { label: string; of: Step; against?: number }): ReactNode {
  return (
    <div data-sum={label}>
      <p className="font-serif text-xl leading-tight font-semibold">
        {label} step <span className="text-accent">{of.total}</span>{" "}
        <span className="font-sans text-base font-normal text-soft">{of.dice}</span>
        {against !== undefined && (
          <>
            {" "}
            against <span className="text-accent">{against}</span>
          </>
        )}
      </p>
      <div className="flex flex-wrap items-center gap-x-3">
        {of.parts.some(({ rule }) => rule) && <Parts parts={of.parts} figured={of.parts.length > 1} />}
        {of.parts.length > 1 && of.parts.some(({ rule }) => rule === "ED-S3") && <BasisBadge basis="stand-in" />}
      </div>
    </div>
  );
}

export function LevelTotals({ of }: { of: Thresholds }): ReactNode {
  const totals = (["good", "excellent", "extraordinary"] as const).map(
    (level) => `${LEVEL_LABELS[level]} ${of[level]}`,
  );
  return (
    <p className="text-sm text-soft">
      <RuleLink rule="ED-R1">Totals to reach</RuleLink>: {totals.join(", ")}.
    </p>
  );
}

/** What an action is sure to do besides its purpose, such as breaking concentration. */
export function Consequences({ of }: { of: readonly string[] }): ReactNode {
  return of.length > 0 && <Notice kind="caution">{of.join(" ")}</Notice>;
}

export function EffectSum({ of }: { of: PreviewOf<typeof cast>["effect"] }): ReactNode {
  return (
    of && (
      <div>
        <StepSum label="Effect" of={of.step} />
        {of.armor && (
          <p className="text-sm text-soft">
            Less <b className="text-ink">{of.armor.value}</b> {of.armor.label}
            {of.defeatable && ", unless the cast is Excellent"}.
          </p>
        )}
      </div>
    )
  );
}

export function RawPrice({ of }: { of: RawRisk }): ReactNode {
  return (
    <Notice kind="danger">
      <p className="mb-2">
        <RuleLink rule="ED-R20">Raw magic in {REGION_LABELS[of.region]} astral space</RuleLink>, whether or not the
        spell works. <BasisBadge basis="published">Fourth edition</BasisBadge>
      </p>
      <dl className="flex flex-wrap gap-x-5 gap-y-2">
        <Figure label="Warping">{formatChance(of.warped)}</Figure>
        <Figure label="Average damage to you">{formatAmount(of.meanDamage)}</Figure>
        <Figure label="Horror mark" warn={of.marked > 0}>
          {formatChance(of.marked)}
        </Figure>
      </dl>
    </Notice>
  );
}
