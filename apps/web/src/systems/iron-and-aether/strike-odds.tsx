import type { Method, Weighed } from "@grimoire/engine";
import {
  type linger,
  SAVE_LABELS,
  SAVE_RESULT_LABELS,
  type StrikeFigures,
  type TargetFigures,
} from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { Figure, Figures, MeasureFigure } from "@/ui/figures";
import { formatAmount, formatChance } from "@/ui/format";
import { OddsBar, OddsStrip } from "@/ui/odds-strip";
import type { Aim } from "./aim";
import type { Edge } from "./fields";

// From the caster's side: a target's success is the worst of it.
const SAVE_TONES = [
  ["success", "poor"],
  ["partial", "fair"],
  ["failure", "good"],
] as const;

function TargetOdds({
  name,
  defence,
  meanDamage,
  hurt,
  save,
  damaging,
}: TargetFigures & { damaging: boolean }): ReactNode {
  const bands =
    save &&
    SAVE_TONES.map(([value, tone]) => ({ value, tone, label: SAVE_RESULT_LABELS[value], chance: save.chances[value] }));
  return (
    <li className="grid gap-1 border-t border-rule py-2 text-sm leading-snug text-soft">
      <p className="flex flex-wrap items-baseline justify-between gap-x-3">
        <b className="text-base font-semibold text-ink">{name}</b>{" "}
        {damaging && (
          <span>
            takes <b className="text-ink">{formatAmount(meanDamage)}</b> on average
            {defence > 0 && `, past a defence of ${defence}`}
            {hurt < 1 && `; hurt ${formatChance(hurt)}`}
          </span>
        )}
      </p>
      {save && bands && (
        <>
          <p>
            {SAVE_LABELS[save.save]} save of {save.dice} against {save.dr}
          </p>
          <OddsBar bands={bands} />
          <p aria-hidden className="flex flex-wrap justify-between gap-x-3">
            {bands.map(({ label, chance }) => (
              <span key={label}>
                {label} <b className="text-ink">{formatChance(chance)}</b>
              </span>
            ))}
          </p>
        </>
      )}
    </li>
  );
}

function circumstances(aim: Aim): string[] {
  const { sight, targets } = aim;
  const edges = (of: Edge, roll: string): (string | false)[] => [
    of.advantage > 0 && `Advantage ×${of.advantage} on ${roll}`,
    of.disadvantage > 0 && `Disadvantage ×${of.disadvantage} on ${roll}`,
  ];
  return [
    sight === "unseen" && "The target is unseen",
    ...edges(aim, "damage"),
    ...targets.flatMap((target, at) => {
      const name = target.name ?? `Target ${at + 1}`;
      return [...edges(target, `${name}'s save`), target.resistance !== "none" && `${name} is ${target.resistance}`];
    }),
  ].filter((line) => line !== false);
}

interface Props {
  odds: Method & Pick<Weighed<typeof linger>, "measures">;
  figures: StrikeFigures;
  aim: Aim;
}

/** What a spell does to its targets, together and one by one. */
export function StrikeOdds({ odds, figures: { damage, targets }, aim }: Props): ReactNode {
  const { result, failed } = odds.measures;
  const saving = targets.some(({ save }) => save);
  const only = targets.length === 1 ? targets[0] : undefined;
  const bands = result.bands.filter(({ chance }) => chance > 0);
  const full = [damage && "is hurt", saving && "fails its save"].filter(Boolean).join(" and ");
  const active = full ? circumstances(aim) : [];
  return (
    <div className="stack gap-3">
      <div>
        <OddsStrip bands={bands} method={odds} />
        <p className="mt-1 text-sm text-soft">
          {full
            ? `Full effect: ${targets.length > 1 ? "every" : "the"} target ${full}.`
            : bands.length === 1 && "No roll stands in its way."}
        </p>
        {active.length > 0 && <p className="text-sm text-caution">{active.join(" · ")}</p>}
      </div>
      {(damage || (saving && targets.length > 1)) && (
        <Figures>
          {damage && <Figure label="Damage dice">{damage}</Figure>}
          {damage && only && only.defence > 0 && !saving && <Figure label="Less a defence of">{only.defence}</Figure>}
          {damage && (
            <MeasureFigure of={odds.measures.damage} label={targets.length > 1 ? "Average in all" : "Average damage"} />
          )}
          {saving && targets.length > 1 && <MeasureFigure of={failed} label="Average failed saves" />}
        </Figures>
      )}
      {(saving || (damage && targets.length > 1)) && (
        <ul aria-label="Each target">
          {targets.map((target) => (
            <TargetOdds key={target.name} {...target} damaging={damage !== null} />
          ))}
        </ul>
      )}
    </div>
  );
}
