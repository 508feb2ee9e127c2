import type { Weighed } from "@grimoire/engine";
import { type cast, RESULT_LABELS, TIERS, type Tier } from "@grimoire/engine/aetherfall";
import type { ReactNode } from "react";
import type { EntryOf } from "@/client/calls";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { CheckField } from "@/ui/fields";
import { Figures, MeasureFigure, Sum } from "@/ui/figures";
import { Loaded } from "@/ui/notices";
import { OptionalNumberField } from "@/ui/number-field";
import { OddsStrip } from "@/ui/odds-strip";
import { useSetting } from "@/ui/setting";
import { PathField, TargetField, TrackField } from "./caster-fields";

type Spell = EntryOf<"aetherfall">;

export interface OpenFigures {
  exhaustion: Partial<Record<Tier, number>>;
  time?: number | undefined;
}

/** Asks for what a spell leaves open: a cost or time given as wording, or the length of a ritual. */
export function OpenFigureFields({
  spell,
  value,
  onChange,
}: {
  spell: Spell;
  value: OpenFigures;
  onChange(value: OpenFigures): void;
}): ReactNode {
  return (
    <>
      {TIERS.filter((tier) => typeof spell.exhaustion[tier] === "string").map((tier) => (
        <OptionalNumberField
          key={tier}
          label={`${RESULT_LABELS[tier]} EP`}
          min={0}
          max={1000}
          placeholder={String(spell.exhaustion[tier])}
          value={value.exhaustion[tier]}
          onChange={(cost) => onChange({ ...value, exhaustion: { ...value.exhaustion, [tier]: cost } })}
        />
      ))}
      {(spell.ritual || typeof spell.time === "string") && (
        <OptionalNumberField
          label={spell.ritual ? "Minutes taken" : "Counts taken"}
          min={0}
          max={100_000}
          placeholder={String(spell.time)}
          from={Number(spell.time) || 0}
          value={value.time}
          onChange={(time) => onChange({ ...value, time })}
        />
      )}
    </>
  );
}

/** A cast asks the player each of a spell's questions. The odds must suppose an answer. */
export function ConditionsField({
  spell,
  ...field
}: {
  spell: Spell;
  value: boolean;
  onChange(value: boolean): void;
}): ReactNode {
  const effects = [spell.tiers.standard, ...Object.values(spell.tiers), spell.misfire];
  const question = effects.flatMap(({ dice }) => dice).find(({ condition }) => condition)?.condition;
  if (!question) return null;
  return <CheckField label="The odds suppose a yes whenever the spell asks" hint={`Such as: ${question}`} {...field} />;
}

export function CastOdds({ odds, spell }: { odds: Weighed<typeof cast>; spell: Spell }): ReactNode {
  const { result, exhaustion, backlash, wildEffect, hpLost, incapacitated, collapsed, epLeft } = odds.measures;
  const restores = TIERS.some((tier) =>
    spell.tiers[tier].dice.some(({ kind, caster }) => caster && kind === "recovery"),
  );
  return (
    <div className="stack gap-4">
      <Sum label="Target" of={odds.preview.target} />
      <OddsStrip bands={result.bands} method={odds} />
      <Figures>
        <MeasureFigure of={exhaustion} label="Average EP spent" />
        {restores && <MeasureFigure of={epLeft} label="Average EP after" />}
        <MeasureFigure of={hpLost} label="Average HP lost" />
        <MeasureFigure of={backlash} method={odds} />
        <MeasureFigure of={wildEffect} method={odds} />
        {incapacitated.chance > 0 && <MeasureFigure of={incapacitated} method={odds} warn />}
        {collapsed.chance > 0 && <MeasureFigure of={collapsed} method={odds} warn />}
      </Figures>
    </div>
  );
}

export function EntryOdds({ entry }: { entry: Spell }): ReactNode {
  const caster = useCaster("aetherfall");
  const [figures, setFigures] = useSetting<OpenFigures>("entry.figures", { exhaustion: {} });
  const [conditionsHold, setConditionsHold] = useSetting("entry.conditionsHold", true);
  const odds = useOdds(caster, "cast", { spell: entry, assumeKnown: true, conditionsHold, ...figures });
  return (
    <>
      <Loaded query={odds}>{(found) => <CastOdds odds={found} spell={entry} />}</Loaded>
      <div className="stack gap-3 border-t border-rule pt-3">
        <div className="fields">
          <TargetField />
          <TrackField track="ep" />
          <OpenFigureFields spell={entry} value={figures} onChange={setFigures} />
        </div>
        <PathField />
        <ConditionsField spell={entry} value={conditionsHold} onChange={setConditionsHold} />
      </div>
    </>
  );
}
