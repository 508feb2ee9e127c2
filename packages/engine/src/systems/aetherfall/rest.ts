import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { amountOf, chanceOf } from "../../core/measures.ts";
import { defineProcedure, type Table } from "../../core/procedure.ts";
import { type Roll, reading } from "../../core/roll.ts";
import { sum } from "../../core/sums.ts";
import { MOST_POINTS } from "./caster.ts";
import { busyRefusals, passMinutes } from "./clock.ts";
import { describe, type Event } from "./events.ts";
import { clearResidue, isShowing } from "./residue.ts";
import { type Sheet, sceneSchema } from "./sheet.ts";
import { epLeft, epTrack, hpLeft, hpTrack, regain, type Track } from "./tracks.ts";

const LONG_REST_HOURS = 8;
const hours = z._default(whole(1, 96), LONG_REST_HOURS);

// Every total that fills the track is one reading, and a full track needs no roll.
function recovery(count: number, sides: number, { max, left }: Track): Roll<number> | null {
  return left === max ? null : reading(sum(count, sides), (total) => Math.min(total, max - left));
}

/** Rests for whole hours. An unbroken long rest also clears the residue of symptoms that have ended. */
export const rest = defineProcedure({
  label: "Rest",
  input: z.extend(sceneSchema, {
    hours,
    /** How long a long rest is at this table (AF-S1). */
    longRestHours: hours,
    unbroken: z._default(z.boolean(), true),
    medicalCare: z._default(z.boolean(), false),
  }),
  refusals: ({ caster }) => busyRefusals(caster),
  plan: ({ caster, area, hours, longRestHours, unbroken, medicalCare }) => ({
    caster,
    area,
    hours,
    long: unbroken && hours >= longRestHours,
    ep: recovery(hours, 8, epTrack(caster)),
    hp: recovery(medicalCare ? 2 * hours : hours, 4, hpTrack(caster)),
  }),
  preview: ({ caster, long }) => ({
    long,
    /** The numbers of the wild effects whose residue will go. */
    clears: caster.residue.filter((held) => long && !isShowing(held)).map(({ face }) => face),
  }),
  run({ caster: before, area, hours, long, ep, hp }, table: Table<Event>): Sheet {
    let caster = long ? clearResidue(before, table) : before;
    if (ep) caster = regain(caster, "EP", table.roll(ep, "EP from rest", "AF-P7"), "AF-P7", table);
    if (hp) caster = regain(caster, "HP", table.roll(hp, "HP from rest", "AF-P7"), "AF-P7", table);
    return passMinutes({ caster, area }, hours * 60, long ? "AF-S1" : "AF-P7", table);
  },
  describe,
  measures: {
    epLeft: amountOf("EP after", ({ caster }: Sheet) => epLeft(caster)),
    hpLeft: amountOf("HP after", ({ caster }: Sheet) => hpLeft(caster)),
    restored: chanceOf("Fully restored", ({ caster }: Sheet) => caster.epLost === 0 && caster.hpLost === 0),
  },
});

const points = z._default(whole(0, MOST_POINTS), 0);

/** Regains EP or HP that the GM grants, as from a Mend. */
export const recover = defineProcedure({
  label: "Regain EP or HP",
  input: z.extend(sceneSchema, { ep: points, hp: points }),
  refusals: () => [],
  plan: (input) => input,
  run({ caster, ep, hp }, table: Table<Event>) {
    const rested = ep > 0 ? regain(caster, "EP", ep, "AF-S7", table) : caster;
    return { caster: hp > 0 ? regain(rested, "HP", hp, "AF-S7", table) : rested };
  },
  describe,
  measures: {},
});
