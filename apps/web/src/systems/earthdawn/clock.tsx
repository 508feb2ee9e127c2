import { TIME_UNITS, type TimeUnit } from "@grimoire/engine/earthdawn";
import type { ReactNode } from "react";
import type { Options, ProcedureOf } from "@/client/calls";
import { useOdds, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { usePlay } from "@/features/simulator/use-play";
import { CheckField, SelectField } from "@/ui/fields";
import { plural } from "@/ui/format";
import { NumberField } from "@/ui/number-field";
import { RuleLink } from "@/ui/rule-link";
import { useSetting } from "@/ui/setting";

type ChangeName = "attune" | "wait" | "abandon" | "newDay" | "takeDamage" | "buyTalent";

/** A button for something that needs no dice, with all that it will do written beneath. */
export function PricedChange<Name extends ChangeName>({
  procedure,
  options,
  children,
}: {
  procedure: Name;
  options: Options<"earthdawn", ProcedureOf<"earthdawn", Name>>;
  children: string;
}): ReactNode {
  const { data } = useOdds<"earthdawn", ChangeName>(useCaster("earthdawn"), procedure, options as never);
  return (
    <div className="grid content-start gap-1">
      <Act system="earthdawn" procedure={procedure} options={options}>
        {children}
      </Act>
      {data?.status === "done" && data.preview.consequences.length > 0 && (
        <p className="text-sm leading-tight text-soft">{data.preview.consequences.join(" ")}</p>
      )}
    </div>
  );
}

export function BreakOff(): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-4">
      <PricedChange procedure="wait" options={{}}>
        Pause a round
      </PricedChange>
      <PricedChange procedure="abandon" options={{}}>
        Give up
      </PricedChange>
    </div>
  );
}

export function RunningSpells(): ReactNode {
  const running = useView(useCaster("earthdawn"), "sheet", {}).data?.running ?? [];
  const { start } = usePlay("earthdawn");
  return (
    <section aria-label="Running spells">
      <h2 className="eyebrow mb-1">Running spells</h2>
      <ul>
        {running.map(({ name, timeLeft, dispelDifficulty, concentration }, index) => (
          <li key={index} className="flex flex-wrap items-center gap-x-4 border-t border-rule py-2">
            <p className="grow basis-48 leading-tight">
              <b className="font-serif text-lg">{name}</b>{" "}
              <span className="block text-sm text-soft">
                Runs {timeLeft}. <RuleLink rule="ED-P16">Dispelled on {dispelDifficulty}</RuleLink>.
              </span>
            </p>
            <CheckField
              label="Concentrating"
              value={concentration}
              onChange={(concentration) => start(`Marked ${name}`, "markConcentration", { index, concentration })}
            />
            <button
              type="button"
              className="btn ml-auto"
              aria-label={`End ${name}`}
              onClick={() => start(`End ${name}`, "endSpell", { index })}
            >
              End
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function TimeAndInjury(): ReactNode {
  const [amount, setAmount] = useSetting("timeAndInjury.amount", 1);
  const [unit, setUnit] = useSetting<TimeUnit>("timeAndInjury.unit", "minute");
  const [damage, setDamage] = useSetting("timeAndInjury.damage", 5);
  return (
    <>
      <div className="fields">
        <NumberField label="Time to pass" min={1} max={10_000} value={amount} onChange={setAmount} />
        <SelectField
          label="Counted in"
          value={unit}
          options={TIME_UNITS.map((value) => ({ value, label: `${value}s` }))}
          onChange={setUnit}
        />
      </div>
      <PricedChange procedure="wait" options={{ amount, unit }}>{`Let ${plural(amount, unit)} pass`}</PricedChange>
      <div className="fields">
        <NumberField label="Damage taken" min={1} max={1000} value={damage} onChange={setDamage} />
      </div>
      <PricedChange procedure="takeDamage" options={{ amount: damage }}>{`Take ${damage} damage`}</PricedChange>
    </>
  );
}
