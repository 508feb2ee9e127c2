import { type Route, TACTIC_LABELS, TACTICS, type Tactic, WEAVING_TALENTS } from "@grimoire/engine/earthdawn";
import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act, exactBands } from "@/features/simulator/act";
import { ChoiceField, labelled } from "@/ui/fields";
import { Figure, Figures, MeasureFigure, Parts } from "@/ui/figures";
import { formatAmount, formatChance, plural } from "@/ui/format";
import { Loaded } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { OddsBar, OddsStrip } from "@/ui/odds-strip";
import { useSetting } from "@/ui/setting";
import type { Casting, Worked } from "./casting";
import { Consequences, EffectSum, formatMean, LevelTotals, RawPrice, StepSum } from "./figures";
import { Threads } from "./threads";

export interface StageProps {
  casting: Casting;
  worked: Worked;
  /** The fields that this stage depends on. */
  children?: ReactNode;
}

function Loom({ route, declared = 0 }: { route: Route; declared?: number }): ReactNode {
  const { threads, missing, held, rounds } = route;
  if (threads === null) return null;
  return (
    <div data-loom>
      <p className="flex flex-wrap items-baseline justify-between gap-x-3">
        <b className="eyebrow text-accent">
          Round {rounds + 1} · {missing > 0 ? "weave" : "cast"}
        </b>{" "}
        <span className="text-sm text-soft">
          {threads > 0 ? `${threads - missing} of ${plural(threads, "thread")} woven` : "No threads to weave"}
          {held > 0 && ", one held by the matrix"}
        </span>
      </p>
      {threads > 0 && <Threads threads={threads} woven={threads - missing} held={held} declared={declared} />}
    </div>
  );
}

export function WeavingRound({ casting, worked, children }: StageProps): ReactNode {
  const caster = useCaster("earthdawn");
  const { route } = worked;
  const [wish, setWish] = useSetting<{ missing: number; threads: number }>("weavingRound.wish");
  const options = { ...casting.options, declared: wish?.missing === route.missing ? wish.threads : undefined };
  const odds = useOdds(caster, "weave", options);
  const declared = options.declared ?? (odds.data?.status === "done" ? odds.data.preview.declared : 1);
  return (
    <>
      <Loom route={route} declared={declared} />
      {children}
      <Loaded query={odds}>
        {({ preview }) => (
          <>
            <StepSum label={WEAVING_TALENTS[casting.spell.discipline]} of={preview.step} />
            <fieldset className="grid grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] gap-2">
              <legend className="label">Threads to try for</legend>
              {preview.options.map(({ threads, difficulty, chance, extra, suggested }) => (
                <button
                  key={threads}
                  type="button"
                  className="option"
                  aria-pressed={threads === declared}
                  onClick={() => setWish({ missing: route.missing, threads })}
                >
                  <span className="flex flex-wrap items-baseline justify-between gap-x-2">
                    <b className="font-serif text-lg leading-tight">{plural(threads, "thread")}</b>{" "}
                    <b>{formatChance(chance)}</b>
                  </span>
                  <OddsBar
                    bands={[
                      { value: "failed", label: "Nothing woven", tone: "bad", chance: 1 - chance },
                      { value: "woven", label: "Woven", tone: "good", chance: chance - extra },
                      { value: "extra", label: "Extra thread", tone: "great", chance: extra },
                    ]}
                  />
                  <span className="text-sm leading-tight text-soft">
                    Needs {difficulty}.{extra > 0 && ` Extra thread ${formatChance(extra)}.`}{" "}
                    {suggested && preview.options.length > 1 && <b className="text-accent">Quickest on average.</b>}
                  </span>
                </button>
              ))}
            </fieldset>
            {worked.casting && (
              <p className="text-sm text-soft">
                Then Spellcasting step {worked.casting.step.total} against {worked.casting.difficulty.total}:{" "}
                <b className="text-ink">{formatChance(worked.casting.chance)}</b>.
              </p>
            )}
            {worked.casting?.raw && <RawPrice of={worked.casting.raw} />}
            <Consequences of={preview.consequences} />
          </>
        )}
      </Loaded>
      <Act
        system="earthdawn"
        procedure="weave"
        options={options}
        primary
        dice
        disabled={odds.data?.status === "refused"}
      >
        {`Weave ${plural(declared, "thread")}`}
      </Act>
    </>
  );
}

export function CastingRound({ casting: { spell, options }, worked, children }: StageProps): ReactNode {
  const caster = useCaster("earthdawn");
  // The Effect Test's figures come from the preview, and without it the odds of a raw attack stay exact.
  const odds = useOdds(caster, "cast", { ...options, rollEffect: false });
  const meanDamage = worked.casting?.meanDamage ?? null;
  return (
    <>
      <Loom route={worked.route} />
      {children}
      <Loaded query={odds}>
        {({ preview, measures, ...method }) => (
          <>
            <div>
              <StepSum label="Spellcasting" of={preview.step} against={preview.difficulty.total} />
              <Parts parts={preview.difficulty.parts} />
            </div>
            <div className="grid gap-1.5">
              <OddsStrip bands={measures.level.bands} method={method} />
              <LevelTotals of={preview.thresholds} />
            </div>
            <EffectSum of={worked.effect} />
            <Figures>
              <Figure label="The spell works">{formatChance(preview.chance)}</Figure>
              {meanDamage !== null && <Figure label="Average damage">{formatAmount(meanDamage)}</Figure>}
              <Lasts of={worked.duration} />
            </Figures>
            {preview.raw && <RawPrice of={preview.raw} />}
            <Consequences of={preview.consequences} />
          </>
        )}
      </Loaded>
      <Act
        system="earthdawn"
        procedure="cast"
        options={options}
        bands={exactBands(odds.data, "level")}
        primary
        dice
        disabled={odds.data?.status === "refused"}
      >
        {`Cast ${spell.name}`}
      </Act>
    </>
  );
}

export function Lasts({ of }: { of: Worked["duration"] }): ReactNode {
  return (
    of && (
      <Figure label="Lasts">
        {of.text}
        {of.perLevel && " or more"}
      </Figure>
    )
  );
}

export function WholeCast({ casting }: { casting: Casting }): ReactNode {
  const caster = useCaster("earthdawn");
  const [tactic, setTactic] = useSetting<Tactic>("wholeCast.tactic", "best");
  const [patience, setPatience] = useSetting("wholeCast.patience", 20);
  const options = { ...casting.options, tactic, patience };
  const odds = useOdds(caster, "wholeCast", options);
  return (
    <>
      <ChoiceField label="Weave by" value={tactic} options={labelled(TACTICS, TACTIC_LABELS)} onChange={setTactic} />
      <div className="fields">
        <NumberField label="Most rounds to weave" min={1} max={100} value={patience} onChange={setPatience} />
      </div>
      <Loaded query={odds}>
        {({ preview, measures, ...method }) => (
          <>
            {!preview.route.attuned && (
              <Consequences of={[`This attunes the ${preview.route.method} beforehand, in place of what it holds.`]} />
            )}
            <OddsStrip bands={measures.level.bands} method={method} />
            <Figures>
              <Figure label="Average rounds">{formatMean(measures.rounds.mean)}</Figure>
              {preview.effect?.damage && <MeasureFigure of={measures.damage} label="Average damage" />}
              {preview.effect?.defeatable && <MeasureFigure of={measures.armorDefeated} method={method} />}
            </Figures>
            {preview.raw && <RawPrice of={preview.raw} />}
            <Act system="earthdawn" procedure="wholeCast" options={options} dice>
              {`Weave and cast ${casting.spell.name}`}
            </Act>
          </>
        )}
      </Loaded>
    </>
  );
}
