import { type Caster, formatSeconds, type Target } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { CheckField } from "@/ui/fields";
import { Figure, Figures } from "@/ui/figures";
import { Loaded, Notice } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { OddsStrip } from "@/ui/odds-strip";
import { RuleLink } from "@/ui/rule-link";
import { useSetting } from "@/ui/setting";
import { EdgeFields, NO_EDGE, ResistanceField } from "./fields";

function MisfireCall(props: { value: boolean; onChange(value: boolean): void }): ReactNode {
  return <CheckField label="It misfires if it is lost" hint="The GM's call." {...props} />;
}

/** The cast in progress. `gone` says that its spell is no longer among the entries. */
export function MidCast({ casting, gone }: { casting: NonNullable<Caster["casting"]>; gone: boolean }): ReactNode {
  const [misfire, setMisfire] = useSetting("midCast.misfire", false);
  return (
    <section className="stack gap-2">
      <h2>Casting {casting.name}</h2>
      <p className="reading leading-snug text-soft">
        {casting.manaDue} Mana falls due {casting.secondsLeft > 0 ? `in ${formatSeconds(casting.secondsLeft)}` : "now"}.
        Until then you may <RuleLink rule="IA-23">change your aim</RuleLink>, but{" "}
        <RuleLink rule="IA-22">any other action</RuleLink> ruins it.
      </p>
      {gone && (
        <Notice kind="caution">
          {casting.name} is no longer among your spells. Turn its homebrew pack on, or break off the cast.
        </Notice>
      )}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <Act system="iron-and-aether" procedure="interrupt" options={{ misfire }}>
          Break off the cast
        </Act>
        <MisfireCall value={misfire} onChange={setMisfire} />
      </div>
    </section>
  );
}

export function Hit(): ReactNode {
  const caster = useCaster("iron-and-aether");
  const [hit, setHit] = useSetting("hit", {
    damage: 7,
    defence: 0,
    resistance: "none" as Target["resistance"],
    misfire: false,
    ...NO_EDGE,
  });
  const odds = useOdds(caster, "takeHit", hit);
  return (
    <section aria-label="A hit" className="stack gap-3">
      <h2 className="text-xl">A hit</h2>
      <div className="fields items-end">
        <NumberField
          label="Damage"
          min={0}
          max={10_000}
          step={0.5}
          value={hit.damage}
          onChange={(damage) => setHit({ ...hit, damage })}
        />
        <NumberField
          label="Your defence"
          min={0}
          max={1000}
          step={0.5}
          value={hit.defence}
          onChange={(defence) => setHit({ ...hit, defence })}
        />
        <EdgeFields roll="Save" value={hit} onChange={setHit} />
        <ResistanceField value={hit.resistance} onChange={(resistance) => setHit({ ...hit, resistance })} />
      </div>
      {caster.sheet.caster.casting && (
        <MisfireCall value={hit.misfire} onChange={(misfire) => setHit({ ...hit, misfire })} />
      )}
      <Loaded query={odds}>
        {({ measures, preview: { damage, healthLeft, dice, dr, casting, sustained } }) => (
          <>
            <Figures>
              <Figure label="Final damage">{damage}</Figure>
              <Figure label="Health after" warn={healthLeft === 0}>
                {healthLeft}
              </Figure>
            </Figures>
            {(casting || sustained) && (
              <>
                <p>
                  Willpower of {dice} against {dr}, to keep{" "}
                  {casting && sustained
                    ? `both ${casting} and ${sustained}, with a save for each`
                    : (casting ?? sustained)}
                  . <RuleLink rule="IA-R15" />
                </p>
                <OddsStrip bands={measures.result.bands} />
              </>
            )}
          </>
        )}
      </Loaded>
      <Act system="iron-and-aether" procedure="takeHit" options={hit} dice>
        Take the hit
      </Act>
    </section>
  );
}

export function Countered(): ReactNode {
  const caster = useCaster("iron-and-aether");
  const [rival, setRival] = useSetting("countered.rival", {
    mana: 1,
    saveDr: 15,
    metres: 10,
    misfire: false,
    ...NO_EDGE,
  });
  const odds = useOdds(caster, "countered", rival);
  return (
    <section aria-label="A Counterspell" className="stack gap-3">
      <h2 className="text-xl">A Counterspell</h2>
      <div className="fields items-end">
        <NumberField
          label="Their Mana"
          min={1}
          max={10_000}
          value={rival.mana}
          onChange={(mana) => setRival({ ...rival, mana })}
        />
        <NumberField
          label="Their Save DR"
          min={0}
          max={1000}
          step={0.5}
          value={rival.saveDr}
          onChange={(saveDr) => setRival({ ...rival, saveDr })}
        />
        <EdgeFields roll="Save" value={rival} onChange={setRival} />
        <NumberField
          label="Metres from you"
          min={0}
          max={10_000}
          value={rival.metres}
          onChange={(metres) => setRival({ ...rival, metres })}
        />
      </div>
      <MisfireCall value={rival.misfire} onChange={(misfire) => setRival({ ...rival, misfire })} />
      <Loaded query={odds}>
        {({ measures, preview: { outright, dice, dr, bonus } }) => (
          <>
            <p>
              {outright
                ? "That is enough Mana to stop your spell outright."
                : `Willpower of ${dice} against ${dr}${bonus > 0 ? `, counting +${bonus} for the dearer spell` : ""}.`}{" "}
              <RuleLink rule="IA-P14" />
            </p>
            <OddsStrip bands={measures.result.bands} />
          </>
        )}
      </Loaded>
      <Act
        system="iron-and-aether"
        procedure="countered"
        options={rival}
        dice
        disabled={odds.data?.status === "refused"}
      >
        Face the Counterspell
      </Act>
    </section>
  );
}
