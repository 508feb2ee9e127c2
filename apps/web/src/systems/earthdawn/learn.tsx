import type { ReactNode } from "react";
import { useOdds, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { Workbench } from "@/features/simulator/workbench";
import { ChoiceField, Fold } from "@/ui/fields";
import { Figures, MeasureFigure } from "@/ui/figures";
import { formatChance, plural } from "@/ui/format";
import { Gauge } from "@/ui/gauge";
import { Loaded } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { OddsStrip } from "@/ui/odds-strip";
import { RuleLink } from "@/ui/rule-link";
import { useSetting } from "@/ui/setting";
import { BuyTalent, StartingSpells } from "./advancement";
import { PricedChange } from "./clock";
import { Consequences, StepSum } from "./figures";
import { isLearned, isOwnDiscipline, type Spell, SpellChoice, useSpell } from "./spell-choice";
import { StepField } from "./talent-fields";

const FEWEST_TRIES = 3;

function Chance({ of }: { of: number | undefined }): ReactNode {
  return (
    <td>
      <b className="text-lg font-semibold">{formatChance(of ?? 0)}</b>
      <div aria-hidden className="mt-0.5 h-1.5 rounded-full bg-rule">
        <div className="eases h-full rounded-full bg-accent" style={{ width: `${100 * (of ?? 0)}%` }} />
      </div>
    </td>
  );
}

function Attempt({ spell, teacherRank }: { spell: Spell; teacherRank: number }): ReactNode {
  const inUse = useCaster("earthdawn");
  const { recoveryTests, studiedToday } = inUse.sheet.caster;
  const left = useView(inUse, "sheet", {}).data?.recoveryTestsLeft ?? 0;
  const [taught, setTaught] = useSetting("attempt.taught", false);
  const [offered, setOffered] = useSetting("attempt.offered", 0);
  const giveUp = Math.min(offered, left);
  const options = { spell, giveUp, teacherRank: taught ? teacherRank : 0 };
  const odds = useOdds(inUse, "learn", options);
  return (
    <>
      <ChoiceField
        label="Study today from"
        value={taught}
        options={[
          { value: false, label: "Another's grimoire" },
          { value: true, label: "A teacher" },
        ]}
        onChange={setTaught}
      />
      {left > 0 && (
        <div className="grid grid-cols-2 items-end gap-4">
          <NumberField label="Recovery Tests to give up" min={0} max={left} value={giveUp} onChange={setOffered} />
          <Gauge label="Fewest left" value={left} after={left - giveUp} max={recoveryTests} />
        </div>
      )}
      <Loaded query={odds}>
        {({ measures, preview }) => (
          <>
            <OddsStrip bands={measures.result.bands} />
            {giveUp > 0 && (
              <Figures>
                <MeasureFigure of={measures.givenUp} label="Given up on average" />
              </Figures>
            )}
            <Consequences of={preview.consequences} />
          </>
        )}
      </Loaded>
      <Act
        system="earthdawn"
        procedure="learn"
        options={options}
        primary
        dice
        disabled={odds.data?.status === "refused"}
      >
        {`Study ${spell.name}`}
      </Act>
      {studiedToday && (
        <PricedChange procedure="newDay" options={{}}>
          Next day
        </PricedChange>
      )}
    </>
  );
}

function Study(): ReactNode {
  const inUse = useCaster("earthdawn");
  const picked = useSpell(
    (spell, who) => !isLearned(spell, who),
    isOwnDiscipline,
    ({ discipline }, who) => discipline in who.otherWeaving,
    ({ circle }) => circle === 3,
  );
  const { spell } = picked;
  const [teacherRank, setTeacherRank] = useSetting("study.teacherRank", 4);
  const attempts = Math.max(FEWEST_TRIES, inUse.sheet.caster.recoveryTests + 1);
  const learning = useView(inUse, "learning", { spell, teacherRank, attempts });
  return (
    <>
      <SpellChoice picked={picked} />
      <div className="fields">
        <StepField talent="readMagic" worked={learning.data?.step.total} />
        <StepField talent="spellcasting" worked={learning.data?.teacher?.step.total} />
        <NumberField label="Teacher's rank" min={1} max={50} value={teacherRank} onChange={setTeacherRank} />
      </div>
      <Loaded query={learning}>
        {({ step, difficulty, teacher, alone, taught, attemptsLeftToday }) => (
          <>
            <StepSum label="Read and Write Magic" of={step} against={difficulty} />
            <table aria-label="Chance to learn" className="sheet-table table-fixed">
              <thead>
                <tr>
                  <th scope="col" className="w-1/4">
                    Circle {spell.circle}, within
                  </th>
                  <th scope="col">Alone</th>
                  <th scope="col">With a Rank {teacher?.rank} teacher</th>
                </tr>
              </thead>
              <tbody>
                {alone.map((chance, index) => (
                  <tr key={index}>
                    <th scope="row" className="leading-7 font-normal">
                      {plural(index + 1, "try", "tries")}
                    </th>
                    <Chance of={chance} />
                    <Chance of={taught?.[index]} />
                  </tr>
                ))}
              </tbody>
            </table>
            <p className="text-sm text-soft">
              A <RuleLink rule="ED-R23">teacher's rank</RuleLink> adds to the result if your Spellcasting, step{" "}
              {teacher?.step.total}, reaches {difficulty} first. One try a day is free, and each further one{" "}
              <RuleLink rule="ED-40">costs a Recovery Test</RuleLink>: {plural(attemptsLeftToday, "try", "tries")} left
              today.
            </p>
          </>
        )}
      </Loaded>
      <Attempt spell={spell} teacherRank={teacherRank} />
    </>
  );
}

export function LearnTool(): ReactNode {
  const { startingSpellsChosen } = useCaster("earthdawn").sheet.caster;
  return (
    <Workbench system="earthdawn">
      {startingSpellsChosen ? (
        <Study />
      ) : (
        <>
          <StartingSpells />
          <Fold title="Learn a spell in play">
            <Study />
          </Fold>
        </>
      )}
      <Fold title="Buy a talent" note="Willforce, other weaving">
        <BuyTalent />
      </Fold>
    </Workbench>
  );
}
