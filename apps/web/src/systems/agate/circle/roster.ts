import type {
  Caster,
  CastingMethod,
  Circle,
  Companion,
  Facet,
  Form,
  Member,
  Voice,
  Working,
} from "@grimoire/engine/agate";
import type { Seat } from "@/features/casters/seat";
import type { Approach } from "../approach";
import { kindOf } from "../caster/method";
import { homeOf, sheetOf } from "./homecoming";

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
  /** Set for a saved caster, to whom the Circle's end is written back. */
  home?: string | undefined;
  approach: Approach & { form?: Form | undefined };
  /** Null for a saved caster, who brings their own book and Sympathies. */
  copy: Copy | null;
}

// Speed is left out, since its tiers can buy no enhancement.
const FACETS_TO_DEAL: readonly Facet[] = ["dice", "range", "dice", "target", "range", "duration"];
const SOUND_COPY: Copy = { prepared: false, corrupt: false };

export function joined(places: Place[], who: Companion | null, home = who?.home?.sheet): Place[] {
  const saved = who === null || home !== undefined;
  const key = Math.max(0, ...places.map((place) => place.key)) + 1;
  const role = places.length === 0 ? "anchor" : (FACETS_TO_DEAL[(places.length - 1) % FACETS_TO_DEAL.length] as Facet);
  return [...places, { key, role, caster: who, home, approach: { sympathy: !saved }, copy: saved ? null : SOUND_COPY }];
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
    home: caster?.home?.sheet,
    approach,
    copy: caster && !caster.home ? (caster.pages.find(({ id }) => id === working.id) ?? SOUND_COPY) : null,
  }));
}

/** A place with its saved caster as they are now. One who has since been deleted stays on as plain company. */
export function upToDate(place: Place, saved: readonly Seat[]): Place {
  const seat = saved.find((each) => homeOf(each) === place.home);
  return seat ? { ...place, caster: sheetOf(seat).caster } : { ...place, home: undefined };
}

/** The places as `formCircle` takes them. */
export function membersOf(
  places: Place[],
  { id, name }: Working,
  story: boolean,
  visit: string,
): { anchor: Partial<Member>; voices: (Partial<Voice> & { facet: Facet })[] } {
  const memberOf = ({ caster, home, approach, copy }: Place): Partial<Member> => ({
    ...approach,
    story,
    caster: caster && {
      ...caster,
      pages: caster.method === "inscribed" && copy ? [{ ...copy, id, name }] : caster.pages,
      home: home ? { sheet: home, visit, joined: caster } : undefined,
    },
  });
  return {
    anchor: memberOf(places.find(({ role }) => role === "anchor") as Place),
    voices: places.flatMap((place) => (place.role === "anchor" ? [] : { ...memberOf(place), facet: place.role })),
  };
}
