import {
  type Board,
  type ByFacet,
  FACET_LABELS,
  FACETS,
  type Metamagic,
  type School,
  type Spending as Way,
} from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { Fold } from "@/ui/fields";
import { formatChance, plural } from "@/ui/format";
import { Refusals } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { OddsBar, OddsStrip } from "@/ui/odds-strip";
import { type Approach, SkillField } from "../approach";
import { CheckSums, MakeCheck, StandInDice } from "../check";
import { ENHANCEMENTS, Enhancement } from "../metamagic";
import { Stakes } from "../prospect";

/** How the Anchor means to cast. */
export interface Plan extends Pick<Approach, "skill"> {
  /** Left out to follow the suggestion. */
  spend?: ByFacet | undefined;
  goal: number;
  metamagic: Metamagic;
}

function splitText({ split: { enhancements, rank } }: Way): string {
  const uses = FACETS.flatMap((facet) =>
    enhancements[facet] > 0 ? `${enhancements[facet]} on ${FACET_LABELS[facet]}` : [],
  );
  return [...uses, ...(rank > 0 ? [`${rank} on Effective Rank`] : [])].join(", ") || "No tiers to spend";
}

function WayOption({
  of,
  chosen,
  suggested,
  onPick,
}: {
  of: Way;
  chosen: Way;
  suggested?: boolean;
  onPick(): void;
}): ReactNode {
  return (
    <button type="button" className="option" aria-pressed={splitText(of) === splitText(chosen)} onClick={onPick}>
      <span className="flex flex-wrap items-baseline justify-between gap-x-3">
        <span>
          {suggested && <span className="eyebrow block text-accent">Suggested </span>}
          <b className="font-serif text-lg leading-tight">{splitText(of)}</b>
        </span>{" "}
        <span className="text-sm text-soft">
          Difficulty {of.check.difficulty.total}, works {formatChance(of.odds.works)}
        </span>
      </span>
      <OddsBar bands={of.odds.bands} />
    </button>
  );
}

interface Props {
  of: Board;
  school: School;
  plan: Plan;
  onChange(patch: Partial<Plan>): void;
}

export function Spending({
  of: { facets, chosen, suggested, ladder, anchor, refusals, tiers },
  school,
  plan,
  onChange,
}: Props): ReactNode {
  const { enhancements } = chosen.split;
  const plain = ladder[0] ?? chosen;
  const { metamagic } = plan;
  const setMetamagic = (patch: Partial<Metamagic>): void => onChange({ metamagic: { ...metamagic, ...patch } });
  return (
    <section id="spend" aria-label="The Anchor's cast" className="stack">
      <h2 className="-mb-2">{tiers > 0 ? `Spend ${plural(tiers, "tier")} and cast` : "Cast with no tiers"}</h2>
      {tiers > 0 && (
        <WayOption of={suggested} chosen={chosen} suggested onPick={() => onChange({ spend: undefined })} />
      )}
      <div className="grid gap-x-8 empty:hidden sm:grid-cols-2">
        {facets
          .filter((row) => row.tiers > 0 && !row.rankOnly)
          .map(({ facet, tiers: most }) => (
            <Enhancement
              key={facet}
              label={`${FACET_LABELS[facet]} tier`}
              from={ENHANCEMENTS[facet].of(plain.shape)}
              to={ENHANCEMENTS[facet].of(chosen.shape)}
              count={enhancements[facet]}
              most={most}
              onStep={(by) => onChange({ spend: { ...enhancements, [facet]: enhancements[facet] + by } })}
            />
          ))}
      </div>
      <div className="stack gap-3">
        <CheckSums check={chosen.check} />
        <OddsStrip bands={chosen.odds.bands} />
        <StandInDice thrown={chosen.check.throw} />
      </div>
      <Stakes of={chosen} />
      <Refusals of={refusals.finalCast} />
      <MakeCheck procedure="finalCast" options={plan} disabled={refusals.finalCast.length > 0} primary>
        {`Stop, and let ${anchor.name} cast`}
      </MakeCheck>
      <SkillField method={anchor.method} school={school} value={plan} onChange={({ skill }) => onChange({ skill })} />
      <Fold title="From safest to boldest" note={`aiming for ${formatChance(plan.goal)}`}>
        <div className="fields">
          <NumberField
            label="Chance to keep, %"
            min={0}
            max={100}
            step={5}
            value={Math.round(plan.goal * 100)}
            onChange={(percent) => onChange({ goal: percent / 100, spend: undefined })}
          />
        </div>
        <div className="grid gap-2">
          {ladder.map((way) => (
            <WayOption
              key={way.split.rank}
              of={way}
              chosen={chosen}
              onPick={() => onChange({ spend: way.split.enhancements })}
            />
          ))}
        </div>
      </Fold>
      {anchor.method === "improvised" && (
        <Fold title="The Anchor's own Metamagic">
          <div className="fields">
            {FACETS.map((facet) => (
              <NumberField
                key={facet}
                label={ENHANCEMENTS[facet].label}
                min={0}
                max={100}
                value={metamagic[facet]}
                onChange={(count) => setMetamagic({ [facet]: count })}
              />
            ))}
            <NumberField
              label="Dice given up"
              min={0}
              max={100}
              value={metamagic.sacrifice}
              onChange={(sacrifice) => setMetamagic({ sacrifice })}
            />
          </div>
        </Fold>
      )}
    </section>
  );
}
