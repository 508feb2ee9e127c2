import { ATTRIBUTES, RESULT_LABELS, SCHOOLS, WILD_EFFECTS } from "@grimoire/engine/aetherfall";
import type { ReactNode } from "react";
import { useEntries, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { CheckField, labelled, ManyField, TextField } from "@/ui/fields";
import { Figure, Figures } from "@/ui/figures";
import { Loaded } from "@/ui/notices";
import { NumberField, OptionalNumberField } from "@/ui/number-field";
import { PathField, TargetField, TrackField } from "./caster-fields";

function Book(): ReactNode {
  const { sheet, editCaster } = useCaster("aetherfall");
  const { spells, hasBook } = sheet.caster;
  // The book's own copies come last and win, so a spell whose pack has gone is still listed.
  const listed = useEntries("aetherfall").map(({ id, name, school }) => ({ id, name, school, misread: false }));
  const all = [...new Map([...listed, ...spells].map((spell) => [spell.id, spell])).values()];
  return (
    <>
      <CheckField
        label="Has the spellbook"
        value={hasBook}
        onChange={(has) => editCaster(has ? "Found the book" : "Lost the book", { hasBook: has })}
      />
      {SCHOOLS.map((school) => (
        <ManyField
          key={school}
          label={school}
          value={spells.map(({ id }) => id)}
          options={all.filter((spell) => spell.school === school).map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(ids) => editCaster("Changed the book", { spells: all.filter(({ id }) => ids.includes(id)) })}
        />
      ))}
    </>
  );
}

/** What play leaves on a caster, so that a slip can be put right long after it can be undone. */
function Lingering(): ReactNode {
  const { sheet, editCaster } = useCaster("aetherfall");
  const { abandoned, residue } = sheet.caster;
  return (
    <>
      <CheckField
        label="Abandoned the last action"
        hint="The next one takes 1 count longer."
        value={abandoned}
        onChange={(slowed) =>
          editCaster(slowed ? "Abandoned an action" : "Dropped the extra count", { abandoned: slowed })
        }
      />
      {residue.length > 0 && (
        <fieldset>
          <legend className="label">Was a wild effect added by mistake?</legend>
          <div className="flex flex-wrap gap-2">
            {WILD_EFFECTS.filter(({ face }) => residue.some((carried) => carried.face === face)).map(
              ({ face, name }) => (
                <button
                  key={face}
                  type="button"
                  className="btn"
                  onClick={() =>
                    editCaster(`Removed ${name}`, { residue: residue.filter((carried) => carried.face !== face) })
                  }
                >
                  Remove {name}
                </button>
              ),
            )}
          </div>
        </fieldset>
      )}
    </>
  );
}

export function Sheet(): ReactNode {
  const inUse = useCaster("aetherfall");
  const { editCaster } = inUse;
  const { caster } = inUse.sheet;
  return (
    <>
      <TextField label="Name" required value={caster.name} onChange={(name) => editCaster("Renamed", { name })} />
      <PathField />
      <div className="fields">
        {ATTRIBUTES.map((name) => (
          <NumberField
            key={name}
            label={name}
            min={-3}
            max={3}
            value={caster.attributes[name]}
            onChange={(value) => editCaster(`Changed ${name}`, { attributes: { ...caster.attributes, [name]: value } })}
          />
        ))}
        <NumberField
          label="Casting skill"
          min={0}
          max={5}
          value={caster.skill}
          onChange={(skill) => editCaster("Changed skill", { skill })}
        />
        <TargetField />
        <TrackField track="ep" />
        <OptionalNumberField
          label="Full EP"
          min={0}
          max={100_000}
          placeholder="auto"
          value={caster.maxEp ?? undefined}
          onChange={(ep) => editCaster("Changed full EP", { maxEp: ep ?? null })}
        />
        <TrackField track="hp" />
        <OptionalNumberField
          label="Full HP"
          min={1}
          max={100_000}
          placeholder="auto"
          value={caster.maxHp ?? undefined}
          onChange={(hp) => editCaster("Changed full HP", { maxHp: hp ?? null })}
        />
        <NumberField
          label="Hinder"
          min={0}
          max={20}
          value={caster.hinder}
          onChange={(hinder) => editCaster("Changed Hinder", { hinder })}
        />
        <NumberField
          label="XP"
          min={0}
          max={100_000}
          value={caster.xp}
          onChange={(xp) => editCaster("Changed XP", { xp })}
        />
      </div>
      <Loaded query={useView(inUse, "sheet", {})}>
        {({ target, concentration, hardCap, attributes }) => (
          <Figures>
            <Figure label="Target now">{target.total}</Figure>
            <Figure label="Concentration">{concentration.total}</Figure>
            <Figure label="Hard cap">{RESULT_LABELS[hardCap]}</Figure>
            {ATTRIBUTES.filter((name) => attributes[name] !== caster.attributes[name]).map((name) => (
              <Figure key={name} label={`${name} after effects`} warn>
                {attributes[name]}
              </Figure>
            ))}
          </Figures>
        )}
      </Loaded>
      <Lingering />
      {caster.path === "wild" ? (
        <ManyField
          label="Schools"
          value={caster.schools}
          options={labelled(SCHOOLS)}
          onChange={(schools) => editCaster("Changed schools", { schools })}
        />
      ) : (
        <Book />
      )}
    </>
  );
}
