import {
  type Board,
  CASTER_LABELS,
  DEGREE_LABELS,
  DEGREES,
  type Degree,
  FACET_LABELS,
  type School,
  type Seat,
} from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { ChoiceField, labelled } from "@/ui/fields";
import { Parts } from "@/ui/figures";
import { formatChance } from "@/ui/format";
import { OddsBar } from "@/ui/odds-strip";
import { type Approach, SkillField } from "../approach";
import { throwText } from "../check";

export interface Call extends Pick<Approach, "skill"> {
  degree?: Degree | undefined;
}

const RESULTS = [{ value: "roll" as const, label: "Our dice" }, ...labelled(DEGREES, DEGREE_LABELS)];

function Who({ of: { name, method, strain, strainCap, renown }, part }: { of: Seat; part: string }): ReactNode {
  return (
    <div className="flex items-baseline justify-between gap-x-3 leading-tight">
      <p className="min-w-0">
        <b className="font-serif text-lg font-semibold">{name}</b>{" "}
        <span className="block text-sm text-soft">
          {part}, {CASTER_LABELS[method]}
        </span>
      </p>{" "}
      <p className="shrink-0 text-end text-sm text-soft">
        Strain <b className="text-lg font-semibold text-ink">{strain}</b>
        {strainCap !== null && ` of ${strainCap}`} <span className="block">Renown {renown}</span>
      </p>
    </div>
  );
}

interface Props {
  of: Board;
  school: School;
  /** By Voice. Left out while every check is left to the stand-in dice. */
  calls?: Record<number, Call>;
  onCall?(voice: number, call: Call): void;
}

/** Everyone's Strain, and each Voice's next check. */
export function Voices({ of: { anchor, voices }, school, calls, onCall }: Props): ReactNode {
  return (
    <ul aria-label="Anchor and Voices" className="grid grid-cols-1 gap-x-8 sm:grid-cols-2">
      <li className="border-t border-accent py-2 sm:col-span-2">
        <Who of={anchor} part="Anchor" />
      </li>
      {voices.map((voice, index) => {
        const { check, odds, mastery, facet, method, name } = voice;
        const call = calls?.[index] ?? {};
        return (
          <li key={index} className="grid content-start gap-1 border-t border-rule py-2">
            <Who of={voice} part={`Voice for ${FACET_LABELS[facet]}`} />
            <OddsBar bands={odds.bands} />
            <p className="text-sm">
              <b className="font-semibold">{formatChance(odds.works)}</b> to bank, on {throwText(check.throw)}
              {mastery && <span className="text-boon">, +1 for mastery</span>}
            </p>
            <div>
              <Parts parts={check.effectiveRank.parts} />
              <Parts parts={check.pool.parts} />
            </div>
            {onCall && (
              <>
                <ChoiceField
                  label={`${name} rolled`}
                  value={call.degree ?? "roll"}
                  options={RESULTS}
                  onChange={(to) => onCall(index, { ...call, degree: to === "roll" ? undefined : to })}
                />
                <SkillField
                  method={method}
                  school={school}
                  value={call}
                  onChange={({ skill }) => onCall(index, { ...call, skill })}
                />
              </>
            )}
          </li>
        );
      })}
    </ul>
  );
}
