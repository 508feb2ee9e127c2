import { CASTER_LABELS, type Caster, FACET_LABELS, FACETS, type Working } from "@grimoire/engine/agate";
import { type ReactNode, useState } from "react";
import type { Seat } from "@/features/casters/seat";
import { commit } from "@/features/casters/store";
import { useCaster } from "@/features/casters/use-caster";
import { CheckField, ChoiceField, labelled, SelectField } from "@/ui/fields";
import { Icon } from "@/ui/icons";
import { Needs } from "../approach";
import { RankField } from "../caster/fields";
import { CasterForm } from "../caster/form";
import type { Place, Role } from "./roster";

const ROLES = labelled<Role>(["anchor", ...FACETS], { anchor: "Anchor", ...FACET_LABELS });
const WITCH_FORMS = labelled(["charm", "rite"], { charm: "Charm", rite: "Rite" });

interface Props {
  place: Place;
  /** The saved caster in this place, if it is one. */
  seat: Seat | undefined;
  spell: Working;
  onChange(patch: Partial<Place>): void;
  onRole(role: Role): void;
  onLeave(): void;
}

function Means({
  place: { approach, copy, role },
  spell,
  caster,
  onChange,
}: Pick<Props, "place" | "spell" | "onChange"> & { caster: Caster }): ReactNode {
  if (caster.method === "inscribed" && copy) {
    return (
      <div className="flex flex-wrap gap-x-6">
        <CheckField
          label="Has it prepared"
          value={copy.prepared}
          onChange={(prepared) => onChange({ copy: { ...copy, prepared } })}
        />
        <CheckField
          label="Its safety is corrupt"
          value={copy.corrupt}
          onChange={(corrupt) => onChange({ copy: { ...copy, corrupt } })}
        />
      </div>
    );
  }
  if (caster.method !== "sympathetic") return null;
  const form = approach.form ?? (spell.charmed ? "charm" : "rite");
  // Story conditions are agreed once for the whole Circle, and only the Anchor owes a Toll or consent.
  const rite = spell.rite && role !== "anchor" ? { ...spell.rite, toll: undefined, consent: undefined } : spell.rite;
  return (
    <>
      {spell.charmed && spell.rite && (
        <ChoiceField
          label="Form"
          value={form}
          options={WITCH_FORMS}
          onChange={(to) => onChange({ approach: { ...approach, form: to } })}
        />
      )}
      <Needs
        spell={{ ...spell, rite, prerequisites: [] }}
        form={form}
        value={approach}
        onChange={(patch) => onChange({ approach: { ...approach, ...patch } })}
      />
    </>
  );
}

/** One caster of a Circle that is being gathered. */
export function PlaceFields({ place, seat, spell, onChange, onRole, onLeave }: Props): ReactNode {
  const { sheet, editCaster } = useCaster("agate");
  const [open, setOpen] = useState(false);
  const caster = place.caster ?? sheet.caster;
  const anchor = place.role === "anchor";

  function edit(title: string, patch: Partial<Caster>): void {
    const changed = { ...caster, ...patch };
    if (seat) commit(seat, { kind: "step", title, before: seat.sheet, after: { ...seat.sheet, caster: changed } });
    else if (place.caster) onChange({ caster: changed });
    else editCaster(title, patch);
  }

  return (
    <fieldset
      aria-label={caster.name}
      className={`grid content-start gap-2 border-t py-2 ${anchor ? "border-accent" : "border-rule"} ${open ? "sm:col-span-2" : ""}`}
    >
      <div className="-mr-2 -mb-2 flex items-center">
        <p className="mr-auto min-w-0 leading-tight">
          <b className={`font-serif text-xl font-semibold ${anchor ? "text-accent" : ""}`}>{caster.name}</b>{" "}
          <span className="text-sm text-soft">
            {place.caster ? CASTER_LABELS[caster.method] : "you"}
            {seat && ", saved"}
            {caster.strain > 0 && `, Strain ${caster.strain}`}
          </span>
        </p>
        <button
          type="button"
          className="btn btn-quiet"
          aria-label={`Details of ${caster.name}`}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          Details
        </button>
        <button type="button" className="btn btn-quiet" aria-label={`Remove ${caster.name}`} onClick={onLeave}>
          <Icon name="close" />
        </button>
      </div>
      <div className="grid grid-cols-2 gap-3">
        <SelectField label="Role" value={place.role} options={ROLES} onChange={onRole} />
        <RankField caster={caster} onChange={edit} />
      </div>
      {(open || anchor) && <Means place={place} spell={spell} caster={caster} onChange={onChange} />}
      {open && place.caster && (
        <div className="stack">
          <CasterForm caster={caster} onChange={edit} />
        </div>
      )}
      {open && !place.caster && <p className="text-sm text-soft">The rest is on your caster sheet, below.</p>}
    </fieldset>
  );
}
