import type { Casting } from "@grimoire/engine/aetherfall";
import type { ReactNode } from "react";
import type { Options, ProcedureOf } from "@/client/calls";
import { useOdds, useView } from "@/client/queries";
import { newId } from "@/features/casters/store";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { CheckField, TextField } from "@/ui/fields";
import { Sum } from "@/ui/figures";
import { Gauge } from "@/ui/gauge";
import { Loaded, Refusals } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { OddsStrip } from "@/ui/odds-strip";
import { useSetting } from "@/ui/setting";

/** The count, and putting a spell on the track so that it can be hit or cancelled before it resolves. */
export function Declare({
  attempt,
}: {
  attempt: Options<"aetherfall", ProcedureOf<"aetherfall", "declare">>;
}): ReactNode {
  const caster = useCaster("aetherfall");
  const { area } = caster.sheet;
  const odds = useOdds(caster, "declare", caster.sheet.caster.casting ? undefined : attempt).data;
  return (
    <>
      <div className="fields items-end">
        <NumberField
          label="Count now"
          min={0}
          max={100_000}
          value={area.count}
          onChange={(count) => caster.edit("Changed the count", { area: { ...area, count } })}
        />
        <NumberField
          label="Round"
          min={0}
          max={100_000}
          value={area.round}
          onChange={(round) => caster.edit("Changed the round", { area: { ...area, round } })}
        />
        <CheckField
          label="In combat"
          value={area.inCombat}
          onChange={(inCombat) =>
            caster.edit(inCombat ? "Combat began" : "Combat ended", { area: { ...area, inCombat } })
          }
        />
      </div>
      {odds?.status === "refused" && <Refusals of={odds.refusals} />}
      {odds?.status === "done" && (
        <>
          <Sum label={odds.preview.ritual ? "Minutes" : "Counts"} of={odds.preview.time} />
          <Act system="aetherfall" procedure="declare" options={attempt} title={`Declared ${attempt.spell.name}`}>
            {odds.preview.ritual ? "Begin the ritual" : `Declare, to resolve on count ${odds.preview.resolves}`}
          </Act>
        </>
      )}
    </>
  );
}

export function Hit(): ReactNode {
  const caster = useCaster("aetherfall");
  const [damage, setDamage] = useSetting("hit.damage", 3);
  const [modifier, setModifier] = useSetting("hit.modifier", 0);
  const { casting } = caster.sheet.caster;
  const odds = useOdds(caster, "hit", casting ? { damage, modifier } : undefined).data;
  return (
    <>
      <div className="fields">
        <NumberField label="Damage taken" min={1} max={1000} value={damage} onChange={setDamage} />
        {casting && (
          <NumberField label="Modifier to check" min={-500} max={500} value={modifier} onChange={setModifier} />
        )}
      </div>
      {odds?.status === "done" && (
        <>
          <Sum label="Concentration" of={odds.preview.target} />
          <OddsStrip bands={odds.measures.result.bands} method={odds} />
        </>
      )}
      <Act system="aetherfall" procedure="hit" options={{ damage, modifier }} dice={Boolean(casting)}>
        Take the hit
      </Act>
    </>
  );
}

// A spell is declared far down the page, and its panel opens at the top.
function reveal(heading: HTMLElement | null): void {
  heading?.scrollIntoView({ block: "nearest" });
}

/** A declared spell, and all that can happen before it resolves. */
export function MidCast({ casting: { name, ritual, begins, resolves } }: { casting: Casting }): ReactNode {
  const caster = useCaster("aetherfall");
  const price = useView(caster, "sheet", {}).data?.cancel;
  const now = ritual ? caster.sheet.area.minute : caster.sheet.area.count;
  const span = resolves - begins;
  return (
    <section className="panel stack gap-3">
      <h2 ref={reveal} className="scroll-mt-8">
        Casting {name}
      </h2>
      <Gauge
        label={ritual ? "Minutes" : "Counts"}
        value={Math.max(0, now - begins)}
        max={span}
        marks={span <= 20 ? Array.from({ length: span }, (_, tick) => tick) : []}
        note={!ritual && `Resolves on count ${resolves}`}
      />
      <Act
        system="aetherfall"
        procedure="advance"
        options={ritual ? { minutes: Math.min(5, resolves - now) } : { counts: 1 }}
        disabled={now >= resolves}
      >
        {ritual ? "Let minutes pass" : "Next count"}
      </Act>
      <Hit />
      {price && (
        <Act system="aetherfall" procedure="cancel" options={{}} title={`Cancelled ${name}`} dice>
          {`Cancel: ${price.exhaustion} EP, ${price.backlash}% backlash${price.overflow ? `, ${price.overflow} HP` : ""}`}
        </Act>
      )}
    </section>
  );
}

interface Action {
  id: string;
  name: string;
  begins: number;
  speed: number;
  PC: number;
  AW: number;
}

const ACTION_FIELDS = [
  ["begins", "Begins on count", 0, 100_000],
  ["speed", "Speed", 0, 1000],
  ["PC", "PC", -10, 10],
  ["AW", "AW", -10, 10],
] as const;

/** Who goes first, between the caster's declared spell and other people's actions. */
export function TimingOrder(): ReactNode {
  const caster = useCaster("aetherfall");
  const { name, casting } = caster.sheet.caster;
  const { PC = 0, AW = 0 } = useView(caster, "sheet", {}).data?.attributes ?? {};
  const [others, setOthers] = useSetting<Action[]>("timingOrder.others", []);
  const own =
    casting && !casting.ritual
      ? [{ name, begins: casting.begins, speed: casting.resolves - casting.begins, PC, AW }]
      : [];
  const order = useView(caster, "timingOrder", { actions: [...own, ...others] });
  const change = (id: string, patch: Partial<Action>): void =>
    setOthers(others.map((other) => (other.id === id ? { ...other, ...patch } : other)));
  const add = (): void =>
    setOthers([
      ...others,
      { id: newId(), name: `Foe ${others.length + 1}`, begins: caster.sheet.area.count, speed: 3, PC: 0, AW: 0 },
    ]);
  return (
    <>
      <h3>Who goes first</h3>
      {others.map((other) => (
        <div key={other.id} className="fields items-end">
          <TextField label="Who" required value={other.name} onChange={(typed) => change(other.id, { name: typed })} />
          {ACTION_FIELDS.map(([key, label, min, max]) => (
            <NumberField
              key={key}
              label={label}
              min={min}
              max={max}
              value={other[key]}
              onChange={(value) => change(other.id, { [key]: value })}
            />
          ))}
          <button type="button" className="btn" onClick={() => setOthers(others.filter(({ id }) => id !== other.id))}>
            Remove
          </button>
        </div>
      ))}
      {others.length > 0 && (
        <Loaded query={order}>
          {({ declares, resolves }) => (
            <ol aria-label="Order of resolution">
              <li className="text-soft">Declaring in order: {declares.join(", ")}.</li>
              {resolves.map(({ count, begins, names }) => (
                <li key={`${count} ${begins}`}>
                  <b>Count {count}:</b> {names.join(" and ")} {names.length > 1 && "together"}
                </li>
              ))}
            </ol>
          )}
        </Loaded>
      )}
      <button type="button" className="btn justify-self-start" disabled={others.length >= 20} onClick={add}>
        Add someone's action
      </button>
    </>
  );
}
