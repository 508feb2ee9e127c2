import { castingTimeText, RESULT_BANDS } from "@grimoire/engine/aetherfall";
import type { ReactNode } from "react";
import type { EntryOf } from "@/client/calls";
import { Wording } from "@/features/reference/wording";
import { Figure, Figures } from "@/ui/figures";
import { RuleLink } from "@/ui/rule-link";
import { Steps } from "@/ui/steps";
import type { SystemPages } from "../contract";

function StatBlock({ entry }: { entry: EntryOf<"aetherfall"> }): ReactNode {
  const [misfire, ...tiers] = RESULT_BANDS;
  return (
    <>
      <Figures>
        <Figure label={entry.ritual ? "Ritual time" : "Casting time"}>{castingTimeText(entry)}</Figure>
        <Figure label="Exhaustion">{Object.values(entry.exhaustion).join(" / ")}</Figure>
        {entry.complexity && <Figure label="Complexity">{entry.complexity}</Figure>}
      </Figures>
      {entry.description && (
        <p className="reading">
          <Wording system="aetherfall">{entry.description}</Wording>
        </p>
      )}
      <dl>
        {[...tiers, misfire]
          .flatMap((band) => band ?? [])
          .map(({ value, label, tone }) => {
            const cost = entry.exhaustion[value === "misfire" ? "weak" : value];
            return (
              <div
                key={value}
                className="grid break-inside-avoid gap-x-5 border-t border-rule py-3 sm:grid-cols-[8rem_minmax(0,1fr)]"
              >
                <dt className="flex flex-wrap content-start items-center gap-x-2">
                  <span data-tone={tone} className="size-3 rounded-xs" />
                  <b className="font-serif text-xl font-semibold">{label}</b>
                  <span className="text-sm text-soft sm:w-full sm:pl-5">
                    {typeof cost === "number" ? `${cost} EP` : cost}
                  </span>
                </dt>
                <dd className="reading">
                  <Wording system="aetherfall">
                    {(value === "misfire" ? entry.misfire : entry.tiers[value]).text}
                  </Wording>
                </dd>
              </div>
            );
          })}
      </dl>
    </>
  );
}

function Overview(): ReactNode {
  return (
    <Steps
      steps={{
        "Roll under your target": (
          <>
            A d100 at or below your <RuleLink rule="AF-P2">casting target</RuleLink> fires the spell. The further under,
            the higher the <RuleLink rule="AF-04">tier</RuleLink>: Weak, Standard, Strong or Spectacular. Anything
            higher <RuleLink rule="AF-69">misfires</RuleLink>, and each spell goes wrong in its own way.
          </>
        ),
        "Follow your path": (
          <>
            A <RuleLink rule="AF-16">scholar</RuleLink> casts from a book and may take any lower tier. A{" "}
            <RuleLink rule="AF-26">wild caster</RuleLink> adds 10, rolls two dice and is stuck with the more extreme.
          </>
        ),
        "Push, if you dare": (
          <>
            After a success you may <RuleLink rule="AF-73">push</RuleLink> one tier higher, for more exhaustion and
            twice the chance of backlash.
          </>
        ),
        "Pay for it": (
          <>
            Each cast spends EP, and what you cannot pay <RuleLink rule="AF-68">overflows into HP</RuleLink>.{" "}
            <RuleLink rule="AF-35">Backlash</RuleLink> may burn you and leave a wild effect, and the magic that lingers{" "}
            <RuleLink rule="AF-P14">jams nearby guns</RuleLink>.
          </>
        ),
      }}
    />
  );
}

export const pages: SystemPages<"aetherfall"> = { Overview, StatBlock };
