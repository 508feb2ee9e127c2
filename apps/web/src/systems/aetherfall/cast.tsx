import { type Caster, minutesText, TACTIC_LABELS, TACTICS, type Tactic } from "@grimoire/engine/aetherfall";
import type { ReactNode } from "react";
import type { EntryOf } from "@/client/calls";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act, exactBands } from "@/features/simulator/act";
import { SpellPicker, usePickedSpell } from "@/features/simulator/spell-picker";
import { Workbench } from "@/features/simulator/workbench";
import { CheckField, Fold, labelled, SelectField } from "@/ui/fields";
import { Loaded } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { RuleLink } from "@/ui/rule-link";
import { useSetting } from "@/ui/setting";
import { CastOdds, ConditionsField, OpenFigureFields, type OpenFigures } from "./cast-odds";
import { TargetField, TrackField } from "./caster-fields";
import { Ladder } from "./ladder";
import { Rest } from "./rest";
import { Declare, Hit, MidCast, TimingOrder } from "./timing";

const WITHIN_REACH = "Yours to cast";

function has({ path, schools, spells }: Caster, { id, school }: EntryOf<"aetherfall">): boolean {
  return path === "wild" ? schools.includes(school) : spells.some((known) => known.id === id);
}

export function CastTool(): ReactNode {
  const caster = useCaster("aetherfall");
  const { casting } = caster.sheet.caster;
  const picked = usePickedSpell("aetherfall", "force");
  const spell = picked.entries.find(({ id }) => id === casting?.id) ?? picked.spell;
  const [given, setGiven] = useSetting<Record<string, OpenFigures>>("cast.given", {});
  const [modifier, setModifier] = useSetting("cast.modifier", 0);
  const [tactic, setTactic] = useSetting<Tactic>("cast.tactic", "keep");
  const [borrowed, setBorrowed] = useSetting("cast.borrowed", "");
  const [conditionsHold, setConditionsHold] = useSetting("cast.conditionsHold", true);
  const lacking = !has(caster.sheet.caster, spell);
  // A spell that was declared as if known must still be able to resolve.
  const assumeKnown = lacking && (borrowed === spell.id || casting?.id === spell.id);
  const figures = given[spell.id] ?? { exhaustion: {} };
  const attempt = { spell, assumeKnown, ...figures };
  const options = { ...attempt, modifier, tactic, conditionsHold };
  const odds = useOdds(caster, "cast", options);
  const found = odds.data?.status === "done" ? odds.data : undefined;

  return (
    <Workbench system="aetherfall">
      {casting ? (
        <MidCast casting={casting} />
      ) : (
        <SpellPicker
          picked={picked}
          first={[WITHIN_REACH]}
          groupOf={(entry) => (has(caster.sheet.caster, entry) ? WITHIN_REACH : entry.school)}
        />
      )}
      <div className="fields">
        <TargetField />
        <TrackField track="ep" />
        <OpenFigureFields
          spell={spell}
          value={figures}
          onChange={(value) => setGiven({ ...given, [spell.id]: value })}
        />
      </div>
      <Loaded query={odds}>{(loaded) => <CastOdds odds={loaded} spell={spell} />}</Loaded>
      {found && <ConditionsField spell={spell} value={conditionsHold} onChange={setConditionsHold} />}
      {found?.preview.ritual && found.preview.time && !casting && (
        <p className="text-soft">
          This <RuleLink rule="AF-81">ritual</RuleLink> moves the clock on {minutesText(found.preview.time.total)}{" "}
          before the roll.
        </p>
      )}
      {lacking && !casting && (
        <CheckField
          label="Try it anyway, as if known"
          value={assumeKnown}
          onChange={(on) => setBorrowed(on ? spell.id : "")}
        />
      )}
      <Act
        system="aetherfall"
        procedure="cast"
        options={options}
        bands={exactBands(odds.data, "result")}
        primary
        dice
        disabled={odds.data?.status === "refused"}
      >
        {`${casting ? "Resolve" : "Cast"} ${spell.name}`}
      </Act>
      {found && <Ladder of={found.preview} />}
      <Fold title="Situation and tactics" note={tactic !== "keep" && TACTIC_LABELS[tactic]}>
        <div className="grid gap-3 sm:grid-cols-[10rem_1fr]">
          <NumberField
            label="Situational modifier"
            min={-500}
            max={500}
            value={modifier}
            onChange={setModifier}
            hint={caster.sheet.caster.target !== null && "A typed target ignores it."}
          />
          <SelectField
            label="The odds suppose that you"
            value={tactic}
            options={labelled(TACTICS, TACTIC_LABELS)}
            onChange={setTactic}
          />
        </div>
      </Fold>
      <Fold title="Timing track and hits" note={`Count ${caster.sheet.area.count}`}>
        <Declare attempt={attempt} />
        {!casting && <Hit />}
        <TimingOrder />
      </Fold>
      <Fold title="Rest and recover">
        <Rest />
      </Fold>
    </Workbench>
  );
}
