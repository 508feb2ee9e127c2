import { CARRIER_LABELS, QUALITY_LABELS, type Subject, type sheet, spanText } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useOdds, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { ChoiceField, Fold } from "@/ui/fields";
import { Sum } from "@/ui/figures";
import { Loaded } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { OddsStrip } from "@/ui/odds-strip";
import { SettingScope, useSetting } from "@/ui/setting";
import { riskText } from "./calamity";
import { Resisters } from "./cast-odds";
import { Onlooker } from "./onlookers";
import { SubjectFields } from "./subjects";

type Running = ReturnType<typeof sheet.of>["running"][number];

const STRIKES = [
  { value: "attack", label: "Roll to attack" },
  { value: "hit", label: "It has hit" },
  { value: "parry", label: "It has parried" },
] as const;

const THROWS = [
  { value: "attack", label: "Thrown" },
  { value: "shot", label: "Shot from a Conduit Firearm" },
] as const;

function Release({ running: { key, form, qualities, charge } }: { running: Running }): ReactNode {
  const [by, setBy] = useSetting<"attack" | "hit" | "parry" | "shot">("release.by", "attack");
  const [distance, setDistance] = useSetting("release.distance", 0);
  const [modifier, setModifier] = useSetting("release.modifier", 0);
  const [subject, setSubject] = useSetting<Partial<Subject>>("release.subject", {});
  const missile = qualities.includes("missile");
  const options = { key, by, distance, modifier, subject };
  const odds = useOdds(useCaster("niyala"), "release", options);
  return (
    <div className="stack gap-3">
      <ChoiceField label="Released by" value={by} options={missile ? THROWS : STRIKES} onChange={setBy} />
      <div className="fields">
        {missile && (
          <NumberField label="Yards to the target" min={0} max={1_000_000} value={distance} onChange={setDistance} />
        )}
        <NumberField label="Attack modifier" min={-100} max={100} value={modifier} onChange={setModifier} />
      </div>
      {charge?.resistedBy && <SubjectFields trait={charge.resistedBy.trait} subject={subject} onChange={setSubject} />}
      <Loaded query={odds}>
        {({ preview, measures }) => (
          <>
            {preview.attack && <Sum label="Attack at" of={preview.attack} />}
            <Resisters of={preview.resisters} />
            <OddsStrip bands={measures.result.bands.filter(({ chance }) => chance > 0)} />
            <Act system="niyala" procedure="release" options={options} dice>
              {`Release ${form}`}
            </Act>
          </>
        )}
      </Loaded>
    </div>
  );
}

function Actions({ running }: { running: Running }): ReactNode {
  const { key, form, due, renewable, remaining, charge, independent, qualities } = running;
  const { clock } = useCaster("niyala").sheet.caster;
  return (
    <div className="flex flex-wrap gap-2">
      {due && (
        <Act
          system="niyala"
          procedure="maintain"
          options={{ key }}
          title={`Maintain ${form}`}
          dice={running.renewal?.gauge.rolls}
        >
          Maintain
        </Act>
      )}
      {renewable && !due && (
        <Act
          system="niyala"
          procedure="advance"
          options={{ seconds: remaining }}
          title={`${spanText(remaining)} passed`}
        >
          Wait until due
        </Act>
      )}
      {charge && charge.readyAt > clock && (
        <Act system="niyala" procedure="advance" options={{ seconds: charge.readyAt - clock }}>
          Next turn
        </Act>
      )}
      {qualities.includes("controlled") && !due && (
        <Act
          system="niyala"
          procedure="control"
          options={{ key }}
          title={`Use ${form}`}
          dice={Boolean(running.damage ?? running.healing)}
        >
          Use
        </Act>
      )}
      {!independent && (
        <Act system="niyala" procedure="end" options={{ key }} title={`End ${form}`}>
          {charge ? "Dismiss" : "End"}
        </Act>
      )}
    </div>
  );
}

function RunningSpell({ running }: { running: Running }): ReactNode {
  const { key, form, margin, remaining, duration, due, maintained, renewal, charge } = running;
  const traits = [
    `Margin ${margin}`,
    maintained && "−2 to cast",
    running.independent && "Independent",
    ...running.qualities.map((quality) => QUALITY_LABELS[quality]),
    charge && `on a ${CARRIER_LABELS[charge.carrier]}`,
  ];
  return (
    <li aria-label={form} className="stack gap-2">
      <div>
        <div className="flex flex-wrap items-baseline justify-between gap-x-3">
          <h3>{form}</h3>
          <span className={due ? "font-semibold text-danger" : "text-sm text-soft"}>
            {due ? "Due now" : `${spanText(remaining)} left`}
          </span>
        </div>
        <div aria-hidden className="my-1 h-1 rounded-full bg-rule">
          <div
            className="eases h-full rounded-full bg-accent"
            style={{ width: `${Math.min(100, (100 * remaining) / duration)}%` }}
          />
        </div>
        <p className="text-soft">{traits.filter(Boolean).join(" · ")}</p>
        {renewal && (
          <p className={renewal.gauge.rolls ? "font-semibold text-danger" : "text-soft"}>
            {charge ? "Repeating" : "Upkeep"} costs {renewal.cost.total}, to a Tally of {renewal.gauge.to}:{" "}
            {riskText(renewal.gauge)}
          </p>
        )}
      </div>
      {charge && <Release running={running} />}
      <Actions running={running} />
      <Fold title="Sensed or dispelled">
        <Onlooker running={running} />
        <div className="flex flex-wrap gap-2">
          <Act system="niyala" procedure="end" options={{ key, how: "dispelled" }} title={`${form} is dispelled`}>
            It is dispelled
          </Act>
          <Act system="niyala" procedure="end" options={{ key, how: "own-rule" }} title={`${form} ends`}>
            It ends by its own rule
          </Act>
        </div>
      </Fold>
    </li>
  );
}

export function RunningSpells(): ReactNode {
  const running = useView(useCaster("niyala"), "sheet", {}).data?.running ?? [];
  if (running.length === 0) return null;
  return (
    <section aria-label="Running spells">
      <h2 className="eyebrow mb-1">Running spells</h2>
      <ul className="stack gap-3">
        {running.map((each) => (
          <SettingScope key={`${each.key}/${each.form}`} name={`running ${each.key}`}>
            <RunningSpell running={each} />
          </SettingScope>
        ))}
      </ul>
    </section>
  );
}
