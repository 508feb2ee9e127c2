import {
  FORM_LABELS,
  type Form,
  type FormColumn,
  METHOD_OF_FORM,
  SCHOOL_LABELS,
  SPEED_LABELS,
} from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import type { EntryOf } from "@/client/calls";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Fold } from "@/ui/fields";
import { formatAmount, formatChance } from "@/ui/format";
import { Loaded, Refusals } from "@/ui/notices";
import { OddsBar } from "@/ui/odds-strip";
import { useSetting } from "@/ui/setting";
import { type Approach, DifficultyField, figured } from "./approach";
import { BacklashTable } from "./backlash-table";
import { FormOptions, useForm } from "./cast";
import { ExtraField, RankField } from "./caster/fields";
import { kindOf } from "./caster/method";
import { StandInDice, throwText } from "./check";
import { Pools } from "./pools";
import { CastOdds, sustainText } from "./prospect";

// A Toll and consent are settled in the casting, so a reference page does not hold them against the reader.
const SETTLED = { toll: true, consent: true };

export function EntryOdds({ entry }: { entry: EntryOf<"agate"> }): ReactNode {
  const caster = useCaster("agate");
  const [approach, setApproach] = useSetting<Approach>("entry.approach", {});
  const [asked, setAsked] = useSetting<Form>("entry.asked");
  const form = useForm(entry, asked);
  const editing = { caster: caster.sheet.caster, onChange: caster.editCaster };
  return (
    <>
      <DifficultyField spell={entry} value={approach} onChange={setApproach} />
      <Loaded query={useView(caster, "compareForms", { spell: entry, ...SETTLED, ...approach })}>
        {(columns) => {
          const column = columns.find((each) => each.form === form);
          return (
            <>
              <FormOptions of={columns.filter(({ supposed }) => !supposed)} value={form} onChange={setAsked} />
              {column?.prospect && figured(entry, approach) && <CastOdds of={column.prospect} />}
              <Refusals of={column?.refusals ?? []} />
            </>
          );
        }}
      </Loaded>
      <div className="fields border-t border-rule pt-3">
        <RankField {...editing} />
        <ExtraField {...editing} of="boons" />
      </div>
    </>
  );
}

function Column({ of: { form, supposed, prospect, refusals } }: { of: FormColumn }): ReactNode {
  const heading = (
    <>
      <p className={`eyebrow ${supposed ? "" : "text-accent"}`}>
        {kindOf(METHOD_OF_FORM[form])} {!supposed && "· you"}
      </p>
      <h3>{FORM_LABELS[form]}</h3>
    </>
  );
  const frame = `border-t-2 pt-2 ${supposed ? "border-rule" : "border-accent"}`;
  if (!prospect) {
    return (
      <li data-form={form} className={frame}>
        {heading}
        <p className="mt-2 text-sm text-soft">{refusals[0]?.reason}</p>
      </li>
    );
  }
  const { check, shape, measures, backlash } = prospect;
  const rows = {
    Triumph: formatChance(measures.degree.chances.triumph),
    [prospect.twist ? "Twist" : "Setback"]: formatChance(measures.degree.chances.setback),
    [backlash.source === "safety" ? "Safety" : "Backlash"]: formatChance(measures.backlash.chance),
    ...(shape.pool && { "HP a cast": formatAmount(measures.hp.mean) }),
    Rank: formatAmount(check.effectiveRank.total),
    Dice: throwText(check.throw),
  };
  return (
    <li data-form={form} className={frame}>
      {heading}
      <p className="mt-1 mb-1.5 text-sm text-soft">
        <b className="text-xl font-semibold text-ink">{formatChance(measures.works.chance)}</b> works
      </p>
      <OddsBar bands={measures.result.bands} className="h-4" />
      <dl className="mt-2 text-sm">
        {Object.entries(rows).map(([name, figure]) => (
          <div key={name} className="flex flex-wrap justify-between gap-x-2">
            <dt className="text-soft">{name}</dt>
            <dd className="font-semibold">{figure}</dd>
          </div>
        ))}
      </dl>
      <p className="mt-2 border-t border-rule pt-2 text-sm leading-snug text-soft">
        {[SPEED_LABELS[shape.speed], shape.range, shape.duration, shape.slot && sustainText(shape)]
          .filter(Boolean)
          .join(" · ")}
      </p>
    </li>
  );
}

export function EntryDetail({ entry }: { entry: EntryOf<"agate"> }): ReactNode {
  const caster = useCaster("agate");
  const [approach, setApproach] = useSetting<Approach>("entry.approach", {});
  return (
    <section aria-label="Five ways to cast it" className="stack">
      <div>
        <h2>Five ways to cast it</h2>
        <p className="mt-1 text-soft">
          With {caster.sheet.caster.name}'s rank and Boons in every Method, and any Sympathy in hand.
        </p>
      </div>
      <DifficultyField spell={entry} value={approach} onChange={setApproach} />
      {figured(entry, approach) && <FormColumns entry={entry} approach={approach} />}
    </section>
  );
}

function FormColumns({ entry, approach }: { entry: EntryOf<"agate">; approach: Approach }): ReactNode {
  return (
    <Loaded query={useView(useCaster("agate"), "compareForms", { spell: entry, ...SETTLED, ...approach })}>
      {(columns) => {
        const prospects = columns.flatMap(({ prospect }) => prospect ?? []);
        return (
          <>
            <ul className="grid grid-cols-2 gap-x-5 gap-y-6 max-md:*:first:col-span-2 md:grid-cols-5 lg:gap-x-8">
              {columns.map((column) => (
                <Column key={column.form} of={column} />
              ))}
            </ul>
            <StandInDice />
            <Pools of={prospects} />
            <Fold title={`${SCHOOL_LABELS[entry.school]} Backlash table`}>
              <BacklashTable school={entry.school} severity={prospects[0]?.backlash.severity ?? "minor"} />
            </Fold>
          </>
        );
      }}
    </Loaded>
  );
}
