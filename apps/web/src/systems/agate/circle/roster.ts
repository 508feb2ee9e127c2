import type { Caster, CastingMethod, Circle, Facet, Form, Member, Voice, Working } from "@grimoire/engine/agate";
import type { Approach } from "../approach";
import { kindOf } from "../caster-form";

export type Role = Facet | "anchor";

/** How a mage who is not on the sheet has the Circle's Working in their book. */
interface Copy {
  prepared: boolean;
  corrupt: boolean;
}

/** One place in a Circle that is still being gathered. */
export interface Place {
  key: number;
  role: Role;
  /** Null for the sheet's own caster. */
  caster: Caster | null;
  approach: Approach & { form?: Form | undefined };
  /** Null for a saved caster, who brings their own book and Sympathies. */
  copy: Copy | null;
}

// Speed is left out, since its tiers can buy no enhancement.
const FACETS_TO_DEAL: readonly Facet[] = ["dice", "range", "dice", "target", "range", "duration"];
const SOUND_COPY: Copy = { prepared: false, corrupt: false };

export function joined(places: Place[], caster: Caster | null, saved = caster === null): Place[] {
  const key = Math.max(0, ...places.map((place) => place.key)) + 1;
  const role = places.length === 0 ? "anchor" : (FACETS_TO_DEAL[(places.length - 1) % FACETS_TO_DEAL.length] as Facet);
  return [...places, { key, role, caster, approach: { sympathy: !saved }, copy: saved ? null : SOUND_COPY }];
}

/** A new companion, who has an example caster's ranks and a name that nobody else in the Circle has. */
export function newcomer(places: Place[], examples: Caster[], method: CastingMethod): Caster {
  const example = examples.find((each) => each.method === method) as Caster;
  let count = 1;
  while (places.some(({ caster }) => caster?.name === `${kindOf(method)} ${count}`)) count++;
  return { ...example, name: `${kindOf(method)} ${count}`, pages: [], vessels: [] };
}

/** Gives one place a role. A Circle has one Anchor, so that role is only ever exchanged. */
export function recast(places: Place[], { key, role: left }: Place, role: Role): Place[] {
  const exchanged = [left, role].includes("anchor")
    ? places.find((place) => place.key !== key && (left === "anchor" || place.role === "anchor"))
    : undefined;
  return places.map((place) => {
    if (place.key === key) return { ...place, role };
    return place === exchanged ? { ...place, role: left } : place;
  });
}

export function placesOf({ anchor, voices, working }: Circle): Place[] {
  return [{ ...anchor, facet: "anchor" as const }, ...voices].map(({ caster, facet, ...approach }, key) => ({
    key,
    role: facet,
    caster,
    approach,
    copy: caster && (caster.pages.find(({ id }) => id === working.id) ?? SOUND_COPY),
  }));
}

/** The places as `formCircle` takes them. */
export function membersOf(
  places: Place[],
  { id, name }: Working,
  story: boolean,
): { anchor: Partial<Member>; voices: (Partial<Voice> & { facet: Facet })[] } {
  const memberOf = ({ caster, approach, copy }: Place): Partial<Member> => ({
    ...approach,
    story,
    caster: caster?.method === "inscribed" && copy ? { ...caster, pages: [{ ...copy, id, name }] } : caster,
  });
  return {
    anchor: memberOf(places.find(({ role }) => role === "anchor") as Place),
    voices: places.flatMap((place) => (place.role === "anchor" ? [] : { ...memberOf(place), facet: place.role })),
  };
}
