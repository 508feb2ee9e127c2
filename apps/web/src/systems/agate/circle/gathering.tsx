import { CASTER_LABELS, CIRCLE_SIZE, METHODS } from "@grimoire/engine/agate";
import { type ReactNode, useState } from "react";
import type { SheetOf } from "@/client/calls";
import { useDescription, useOdds } from "@/client/queries";
import { castersOf } from "@/features/casters/party";
import { newId, useParty } from "@/features/casters/store";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { usePickedSpell } from "@/features/simulator/spell-picker";
import { Loaded, Refusals } from "@/ui/notices";
import { useSetting } from "@/ui/setting";
import { type Approach, DifficultyField, Needs, useKeyed } from "../approach";
import { WorkingPicker } from "../cast";
import { Warnings } from "../prospect";
import { Forecast } from "./forecast";
import { homeOf, sheetOf } from "./homecoming";
import { PlaceFields } from "./place";
import { joined, membersOf, newcomer, type Place, placesOf, recast, upToDate } from "./roster";

const FIRST_COMPANY = ["inscribed", "sympathetic", "improvised"] as const;

/** Picks the Working and the casters, and shows what they could expect before anyone is committed. */
export function Gathering(): ReactNode {
  const caster = useCaster("agate");
  const { circle, company } = caster.sheet;
  const examples = useDescription("agate").templates.map(({ sheet }) => (sheet as SheetOf<"agate">).caster);
  const saved = castersOf(useParty(), "agate").filter(({ id }) => id !== caster.id);
  const [visit] = useState(newId);
  const picked = usePickedSpell("agate", circle?.working.id ?? "thunder-owed");
  const { spell } = picked;
  const [shared, setShared] = useKeyed<Approach>("gathering.approach", spell.id, {});
  const [held, setPlaces] = useSetting("gathering.places", () => {
    if (circle) return placesOf(circle);
    const own = company.length < CIRCLE_SIZE.most ? joined([], null) : [];
    if (company.length > 0) return company.reduce((so, other) => joined(so, other), own);
    return FIRST_COMPANY.reduce((so, method) => joined(so, newcomer(so, examples, method)), own);
  });
  const places = held.map((place) => upToDate(place, saved));
  // A Circle of the wrong size is put to the rules for their reason, and never replaces the one on screen.
  const [misfit, setMisfit] = useState<Place[]>();

  const optionsFor = (who: Place[]): typeof shared & ReturnType<typeof membersOf> & { spell: typeof spell } => ({
    spell,
    difficulty: shared.difficulty,
    ...membersOf(who, spell, shared.story ?? false, visit),
  });
  const formed = useOdds(caster, "formCircle", optionsFor(places));
  const tried = useOdds(caster, "formCircle", misfit && optionsFor(misfit)).data;

  function seat(next: Place[]): void {
    const fits = next.length >= CIRCLE_SIZE.least && next.length <= CIRCLE_SIZE.most;
    setMisfit(fits ? undefined : next);
    if (fits) setPlaces(next);
  }

  function leave(place: Place): void {
    const anchored = place.role === "anchor" ? recast(places, place, "dice") : places;
    seat(anchored.filter(({ key }) => key !== place.key));
  }

  function pick(id: string): void {
    picked.pick(id);
    seat(places.map((place) => ({ ...place, approach: { sympathy: place.copy !== null } })));
  }

  return (
    <>
      <WorkingPicker picked={{ ...picked, pick }} />
      <DifficultyField spell={spell} value={shared} onChange={setShared} />
      <Needs spell={spell} value={shared} onChange={setShared} />
      <section aria-label="The casters">
        <h2 className="mb-2">A Circle of {places.length}</h2>
        <div className="grid grid-cols-1 gap-x-8 gap-y-1 sm:grid-cols-2">
          {places.map((place) => (
            <PlaceFields
              key={place.key}
              place={place}
              seat={saved.find((other) => homeOf(other) === place.home)}
              spell={spell}
              onChange={(patch) => seat(places.map((each) => (each === place ? { ...place, ...patch } : each)))}
              onRole={(role) => seat(recast(places, place, role))}
              onLeave={() => leave(place)}
            />
          ))}
        </div>
        <div className="mt-3 flex flex-wrap gap-1.5">
          {METHODS.map((method) => (
            <button
              key={method}
              type="button"
              className="chip"
              aria-label={`Add a ${CASTER_LABELS[method]}`}
              onClick={() => seat(joined(places, newcomer(places, examples, method)))}
            >
              + {CASTER_LABELS[method]}
            </button>
          ))}
          {places.every((place) => place.caster) && (
            <button type="button" className="chip" onClick={() => seat(joined(places, null))}>
              + {caster.sheet.caster.name}
            </button>
          )}
          {saved
            .filter((other) => !places.some(({ home }) => home === homeOf(other)))
            .map((other) => (
              <button
                key={other.id}
                type="button"
                className="chip"
                onClick={() => seat(joined(places, sheetOf(other).caster, homeOf(other)))}
              >
                + {other.sheet.caster.name}
              </button>
            ))}
        </div>
        {places.some(({ home }) => home) && (
          <p className="mt-3 text-sm text-soft">
            When the Circle ends, each saved caster takes its Strain and Renown home, as a step in their own history.
          </p>
        )}
      </section>
      {tried?.status === "refused" && <Refusals of={tried.refusals} />}
      <Loaded query={formed}>{({ preview }) => <Warnings of={preview.warnings} />}</Loaded>
      <Act
        system="agate"
        procedure="formCircle"
        options={optionsFor(places)}
        primary
        disabled={formed.data?.status === "refused"}
      >
        Form the Circle
      </Act>
      {formed.data?.status === "done" && <Forecast options={{ circle: formed.data.preview.circle }} />}
    </>
  );
}
