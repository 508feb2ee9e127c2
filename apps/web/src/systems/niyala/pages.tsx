import { DISCIPLINE_LABELS, type Form, formStats, ILLEGAL_DISCIPLINES } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import type { EntryOf } from "@/client/calls";
import { Wording } from "@/features/reference/wording";
import { BasisBadge } from "@/ui/notices";
import { RuleLink } from "@/ui/rule-link";
import { Steps } from "@/ui/steps";
import type { SystemPages } from "../contract";

function FormBlock({ form }: { form: Form }): ReactNode {
  return (
    <section className="grid break-inside-avoid gap-2 border-t border-rule pt-3">
      <h2 className="text-2xl">{form.name}</h2>
      <dl className="flex flex-wrap gap-x-6 gap-y-2 leading-tight">
        {formStats(form).map(({ label, text }) => (
          <div key={label} className="min-w-0">
            <dt className="text-sm text-soft">{label}</dt>
            <dd className={label === "Cost" ? "font-semibold text-accent" : "font-semibold"}>{text}</dd>
          </div>
        ))}
      </dl>
      {form.effect && (
        <p className="reading">
          <Wording system="niyala">{form.effect}</Wording>
        </p>
      )}
    </section>
  );
}

function StatBlock({ entry }: { entry: EntryOf<"niyala"> }): ReactNode {
  return (
    <>
      {entry.description && (
        <p className="reading">
          <Wording system="niyala">{entry.description}</Wording>
        </p>
      )}
      {entry.forms.map((form) => (
        <FormBlock key={form.name} form={form} />
      ))}
      <p className="text-sm text-soft">
        A branch of the{" "}
        <RuleLink rule="NI-87">
          {entry.tier} {DISCIPLINE_LABELS[entry.discipline]} trunk
        </RuleLink>
        {entry.tree && `, in the ${entry.tree} tree`}. The GM prices any{" "}
        <RuleLink rule="NI-90">improvised use</RuleLink>.{" "}
        {ILLEGAL_DISCIPLINES.includes(entry.discipline) && (
          <>
            This discipline is <RuleLink rule="NI-85">against the law</RuleLink>.
          </>
        )}
      </p>
    </>
  );
}

function Overview(): ReactNode {
  return (
    <>
      <Steps
        steps={{
          "Concentrate, then roll": (
            <>
              Each form of a spell takes some <RuleLink rule="NI-03">Concentrate manoeuvres</RuleLink>. Then roll 3d6 at
              or under <RuleLink rule="NI-04">your skill</RuleLink>. An unwilling subject who matches your margin{" "}
              <RuleLink rule="NI-12">resists</RuleLink>.
            </>
          ),
          "Tweak it": (
            <>
              Anyone can cast <RuleLink rule="NI-59">loudly</RuleLink>, <RuleLink rule="NI-61">quietly</RuleLink> or{" "}
              <RuleLink rule="NI-63">slowly</RuleLink>. Every three levels in a spell open{" "}
              <RuleLink rule="NI-65">a slot</RuleLink> for more, such as halving its cost.
            </>
          ),
          "Mind your Tally": (
            <>
              You never run out of magic. Each cost joins your <RuleLink rule="NI-33">Feedback Tally</RuleLink>, and
              past your Threshold you roll for a <RuleLink rule="NI-34">calamity</RuleLink>: dearer spells at first, and
              in the end a burn that can kill.
            </>
          ),
          "Keep it up, or let it go": (
            <>
              A running spell costs upkeep and <RuleLink rule="NI-32">−2 on every cast</RuleLink>. The Tally{" "}
              <RuleLink rule="NI-51">falls each day</RuleLink>, or by 30 in a <RuleLink rule="NI-52">ritual</RuleLink>{" "}
              that leaves you weak for ten hours. Calamities stay until it is 0.
            </>
          ),
        }}
      />
      <p className="max-w-2xl text-sm text-soft">
        <BasisBadge basis="stand-in" /> Niyala publishes no <RuleLink rule="NI-S2">spell list</RuleLink> and no{" "}
        <RuleLink rule="NI-S1">Threshold</RuleLink>, so the spells here and the Threshold of 30 are ours.
      </p>
    </>
  );
}

export const pages: SystemPages<"niyala"> = { Overview, StatBlock };
