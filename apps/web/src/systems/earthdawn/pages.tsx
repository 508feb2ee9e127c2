import { ARMOR_LABELS, EDITION_LABELS, WEAVING_TALENTS } from "@grimoire/engine/earthdawn";
import type { ReactNode } from "react";
import type { EntryOf } from "@/client/calls";
import { Wording } from "@/features/reference/wording";
import { Figure, Figures } from "@/ui/figures";
import { RuleLink } from "@/ui/rule-link";
import { Steps } from "@/ui/steps";
import type { SystemPages } from "../contract";
import { Threads } from "./threads";

const NOT_GIVEN = "Not given";

function StatBlock({ entry }: { entry: EntryOf<"earthdawn"> }): ReactNode {
  const { threads, armor = entry.damage ? "unknown" : undefined } = entry;
  const lines = {
    Range: entry.range ?? NOT_GIVEN,
    Duration: entry.duration ?? NOT_GIVEN,
    Effect: entry.effect,
    "Casting difficulty": entry.castingDifficulty ?? "Not given, so the cast asks",
    Armor: armor && ARMOR_LABELS[armor],
    Concentration: entry.concentration ? "Needed to control it" : undefined,
    "Woven with": WEAVING_TALENTS[entry.discipline],
    "Figures from": entry.edition && EDITION_LABELS[entry.edition],
  };
  return (
    <>
      <Figures>
        <Figure label="Circle">{entry.circle}</Figure>
        <Figure label="Threads">{threads || "None"}</Figure>
        {threads !== 0 && <Figure label="Weaving difficulty">{entry.weavingDifficulty ?? NOT_GIVEN}</Figure>}
        <Figure label="Reattuning difficulty">{entry.reattuningDifficulty ?? NOT_GIVEN}</Figure>
      </Figures>
      {typeof threads === "number" && threads > 0 && (
        <Threads threads={threads} woven={threads} className="h-9 print:hidden" />
      )}
      <dl>
        {Object.entries(lines).map(
          ([label, value]) =>
            value !== undefined && (
              <div
                key={label}
                className="grid break-inside-avoid grid-cols-[7.25rem_minmax(0,1fr)] items-baseline gap-x-4 border-t border-rule py-2"
              >
                <dt className="text-sm text-soft">{label}</dt>
                <dd className="reading leading-snug first-letter:uppercase">
                  <Wording system="earthdawn">{String(value)}</Wording>
                </dd>
              </div>
            ),
        )}
      </dl>
      {entry.description && (
        <p className="reading">
          <Wording system="earthdawn">{entry.description}</Wording>
        </p>
      )}
    </>
  );
}

function Overview(): ReactNode {
  return (
    <Steps
      steps={{
        "Roll a step": (
          <>
            Every talent has a <RuleLink rule="ED-P1">step</RuleLink>, and every step has its dice. A die on its top
            face <RuleLink rule="ED-P2">rolls again and adds</RuleLink>, so no difficulty is out of reach. A throw of{" "}
            <RuleLink rule="ED-P3">nothing but 1s</RuleLink> always fails.
          </>
        ),
        "Hold the pattern": (
          <>
            A spell waits safely in a <RuleLink rule="ED-24">matrix</RuleLink>. If yours is not there, you can{" "}
            <RuleLink rule="ED-P14">reattune on the fly</RuleLink>, read it from a{" "}
            <RuleLink rule="ED-R18">grimoire</RuleLink>, or cast it <RuleLink rule="ED-R20">raw</RuleLink> and risk
            warping and a Horror's mark.
          </>
        ),
        "Weave the threads": (
          <>
            You get one test a round. Try for <RuleLink rule="ED-P9">several threads at once</RuleLink> and the
            difficulty multiplies; an Excellent result <RuleLink rule="ED-P10">adds one free</RuleLink>. A failure costs
            a round, but <RuleLink rule="ED-52">a pause</RuleLink> costs the whole weave.
          </>
        ),
        "Cast, then roll the effect": (
          <>
            The <RuleLink rule="ED-13">Spellcasting Test</RuleLink> comes one round after the last thread. Willpower, or
            Willforce from Fourth Circle, powers the <RuleLink rule="ED-R6">Effect Test</RuleLink>, and an Excellent
            attack <RuleLink rule="ED-17">defeats armor</RuleLink>.
          </>
        ),
      }}
    />
  );
}

export const pages: SystemPages<"earthdawn"> = { Overview, StatBlock };
