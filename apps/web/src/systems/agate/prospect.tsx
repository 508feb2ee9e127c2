import type { CategorySummary } from "@grimoire/engine";
import {
  type CastPreview,
  type Prospect,
  poolText,
  type Shape,
  SLOT_LABELS,
  SPEED_LABELS,
} from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { Wording } from "@/features/reference/wording";
import { Figure, Figures, MeasureFigure } from "@/ui/figures";
import { formatAmount, plural, signed } from "@/ui/format";
import { Notice } from "@/ui/notices";
import { OddsStrip } from "@/ui/odds-strip";
import { RuleLink } from "@/ui/rule-link";
import { CheckSums, StandInDice } from "./check";

/** The results that this cast can come to. A sorcerer has no Twist, and nobody a Partial Success who will not pay. */
function possible({ bands }: CategorySummary): CategorySummary["bands"] {
  return bands.filter(({ value, chance }) => chance > 0 || value === "success" || value === "triumph");
}

export function CastOdds({ of }: { of: Prospect }): ReactNode {
  const { result, works, hp, strain } = of.measures;
  return (
    <div data-cast-odds className="stack gap-3">
      <CheckSums check={of.check} />
      <OddsStrip bands={possible(result)} />
      <Figures>
        <MeasureFigure of={works} />
        {hp.mean > 0 && <MeasureFigure of={hp} label="Average HP a cast" />}
        <Figure label="Average Strain">{signed(strain.mean)}</Figure>
      </Figures>
      <StandInDice thrown={of.check.throw} />
    </div>
  );
}

export function targetsText({ extraTargets, zone }: Shape): string {
  return extraTargets === 0 ? "As listed" : `+${plural(extraTargets, zone ? "Zone" : "target")}`;
}

export function sustainText({ slot, longer }: Shape): string {
  const sustained = slot ? SLOT_LABELS[slot] : "Not sustained";
  return longer > 0 ? `${sustained}, ${plural(longer, "tier")} longer` : sustained;
}

/** The Working as it will be cast. */
function ShapeFigures({ shape }: { shape: Shape }): ReactNode {
  return (
    <Figures>
      <Figure label="Speed">{SPEED_LABELS[shape.speed]}</Figure>
      <Figure label="Range">{shape.range}</Figure>
      {shape.extraTargets > 0 && <Figure label="Extent">{targetsText(shape)}</Figure>}
      {(shape.slot || shape.longer > 0) && <Figure label="Sustained">{sustainText(shape)}</Figure>}
      {shape.pool && (
        <Figure label={shape.pool.kind === "healing" ? "Healing" : "Damage"}>
          {formatAmount(shape.pool.dice)}d6
          <span className="block text-sm font-normal text-soft">{poolText(shape.pool).replace(/^\S+ /, "")}</span>
        </Figure>
      )}
    </Figures>
  );
}

export function Aside({ name, children }: { name: string; children: string | null | undefined }): ReactNode {
  return (
    children && (
      <p className="leading-snug">
        <b className="eyebrow mr-1 text-accent">{name}</b> <Wording system="agate">{children}</Wording>
      </p>
    )
  );
}

export function Warnings({ of }: { of: CastPreview["warnings"] }): ReactNode {
  return of.map(({ text, rule }) => (
    <Notice key={text} kind="caution">
      {text} {rule && <RuleLink rule={rule} />}
    </Notice>
  ));
}

/** What a cast will do, and what each failure would bring. */
export function Stakes({ of: { shape, line, twist, backlash, warnings } }: { of: CastPreview }): ReactNode {
  return (
    <section aria-label="The Working as cast" className="stack gap-3">
      <Warnings of={warnings} />
      <ShapeFigures shape={shape} />
      <Aside name="In this form">{line}</Aside>
      <Aside name="Twist">{twist}</Aside>
      <Aside name={`Backlash, ${backlash.severity}`}>{backlash.text}</Aside>
    </section>
  );
}
