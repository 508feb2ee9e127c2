import { SAVE_LABELS, SAVES, SHAPE_LABELS } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { CheckField, ChoiceField, labelled, ManyField, SelectField, TextField } from "@/ui/fields";
import { NumberField } from "@/ui/number-field";
import type { Draft, Judged } from "./draft";
import { optionsOf } from "./fields";

const RANGES = { self: "Self", touch: "Touch", distance: "At a distance" };
const DAMAGES = { default: "Default or more", less: "Less", none: "None" };
const LASTS = {
  instant: "Instant",
  seconds: "Seconds",
  minutes: "Minutes",
  hours: "Hours",
  days: "Days",
  permanent: "Permanent",
};
const SHAPES = ["targets", "cone", "cube", "cylinder", "line", "sphere"] as const;
const MOST_EFFECTS = 20;

function JudgedFields({
  label,
  value,
  onChange,
}: {
  label: [string, string];
  value: Judged;
  onChange(value: Judged): void;
}): ReactNode {
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_8rem] items-start gap-3">
      <TextField
        label={label[0]}
        maxLength={400}
        value={value.reason}
        onChange={(reason) => onChange({ ...value, reason })}
      />
      <NumberField
        label={label[1]}
        min={-100}
        max={100}
        value={value.mana}
        onChange={(mana) => onChange({ ...value, mana })}
      />
    </div>
  );
}

function Trait({ children }: { children: ReactNode }): ReactNode {
  return <div className="stack gap-3 border-t border-rule pt-4">{children}</div>;
}

export function DesignFields({ draft, amend }: { draft: Draft; amend(patch: Partial<Draft>): void }): ReactNode {
  const { range, damage, lasts, shape, effects } = draft;
  const size = (key: "metres" | "length" | "across" | "height" | "howLong", label: string, min = 0.5): ReactNode => (
    <NumberField
      label={label}
      min={min}
      max={100_000}
      step={0.5}
      value={draft[key]}
      onChange={(figure) => amend({ [key]: figure })}
    />
  );
  return (
    <>
      <TextField
        label="Name"
        placeholder="A new spell"
        maxLength={120}
        value={draft.name}
        onChange={(name) => amend({ name })}
      />
      <Trait>
        <ChoiceField
          label="Range"
          value={range}
          options={optionsOf(RANGES)}
          onChange={(kind) => amend({ range: kind })}
        />
        {range === "distance" && <div className="fields">{size("metres", "Range in metres")}</div>}
      </Trait>
      <Trait>
        <ChoiceField
          label="Damage"
          value={damage}
          options={optionsOf(DAMAGES)}
          onChange={(kind) => amend({ damage: kind })}
        />
        {damage !== "none" && (
          <div className="fields items-end">
            {damage === "default" && (
              <NumberField
                label="Extra d6"
                min={0}
                max={50}
                value={draft.extraDice}
                onChange={(extraDice) => amend({ extraDice })}
              />
            )}
            <CheckField label="Sustained" value={draft.sustained} onChange={(sustained) => amend({ sustained })} />
          </div>
        )}
        <ManyField
          label="Save, if any"
          value={draft.saves}
          options={labelled(SAVES, SAVE_LABELS)}
          onChange={(saves) => amend({ saves })}
        />
      </Trait>
      <Trait>
        <div className="fields items-end">
          <SelectField
            label="Duration"
            value={lasts}
            options={optionsOf(LASTS)}
            onChange={(unit) => amend({ lasts: unit })}
          />
          {lasts !== "instant" && lasts !== "permanent" && size("howLong", `How many ${lasts}`)}
          {lasts !== "instant" && (
            <CheckField
              label="Concentration"
              value={draft.concentration}
              onChange={(concentration) => amend({ concentration })}
            />
          )}
        </div>
      </Trait>
      <Trait>
        <ChoiceField
          label="Area of Effect"
          value={shape}
          options={labelled(SHAPES, SHAPE_LABELS)}
          onChange={(picked) => amend({ shape: picked })}
        />
        <div className="fields">
          {shape === "targets" && (
            <NumberField
              label="How many targets"
              min={1}
              max={10_000}
              value={draft.count}
              onChange={(count) => amend({ count })}
            />
          )}
          {["cube", "cylinder", "sphere"].includes(shape) && size("across", "Metres across")}
          {["cone", "cylinder", "line"].includes(shape) && size("length", "Metres long")}
          {shape === "line" && size("height", "Metres high", 0)}
        </div>
      </Trait>
      <Trait>
        {effects.map((effect, at) => (
          <div key={at}>
            <JudgedFields
              label={[`Notable Effect ${at + 1}`, "Its Mana"]}
              value={effect}
              onChange={(next) => amend({ effects: effects.with(at, next) })}
            />
            <button
              type="button"
              className="link min-h-8 text-sm"
              onClick={() => amend({ effects: effects.toSpliced(at, 1) })}
            >
              Remove effect {at + 1}
            </button>
          </div>
        ))}
        <button
          type="button"
          className="btn justify-self-start"
          disabled={effects.length >= MOST_EFFECTS}
          onClick={() => amend({ effects: [...effects, { reason: "", mana: 1 }] })}
        >
          Add a Notable Effect
        </button>
        <JudgedFields
          label={["GM's reason", "GM's adjustment"]}
          value={draft.adjustment}
          onChange={(adjustment) => amend({ adjustment })}
        />
      </Trait>
    </>
  );
}
