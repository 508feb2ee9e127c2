import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { noteAll } from "../../core/log.ts";
import { amountOf } from "../../core/measures.ts";
import { defineProcedure, type Refusal, type Table } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { castMeasures } from "./cast.ts";
import { type CastInput, type CastPreview, castInput, castRefusals } from "./cast-preview.ts";
import { type Caster, caster, later, type Vessel } from "./caster.ts";
import { type CastPlan, planCast, runCast, snapshotOf } from "./casting.ts";
import { type AgateEvent, type CastResult, describe } from "./log.ts";
import { planPool, rollHp } from "./pool.ts";
import { difficultyOf } from "./prerequisites.ts";
import { type Change, sustain } from "./sustain.ts";
import { switches } from "./switches.ts";
import { MOST_VESSELS, TURN_MINUTES } from "./vocabulary.ts";

export interface Gauge {
  used: number;
  total: number;
}

/** A witch's three limits. The Grimoire's Vessels count toward the 50, and not toward Capacity (AG-R23). */
export function vesselGauges({ vessels, skills, grimoire }: Caster): Record<"capacity" | "grimoire" | "count", Gauge> {
  const crafted = vessels.filter(({ inGrimoire }) => !inGrimoire);
  return {
    capacity: { used: crafted.reduce((used, { difficulty }) => used + difficulty, 0), total: 3 * skills.lore },
    grimoire: { used: vessels.length - crafted.length, total: grimoire === "none" ? 0 : skills.lore },
    count: { used: vessels.length, total: MOST_VESSELS },
  };
}

const sealInput = z.extend(z.omit(castInput, { form: true }), {
  into: z._default(z.enum(["vessel", "grimoire"]), "vessel"),
});
type SealInput = z.output<typeof sealInput>;

function roomRefusals({ caster, spell, difficulty, into }: SealInput): Refusal[] {
  const { capacity, grimoire, count } = vesselGauges(caster);
  if (count.used >= count.total)
    return [{ reason: `No witch holds more than ${MOST_VESSELS} Vessels. Release one first.`, rule: "AG-66" }];
  if (into === "grimoire") {
    if (caster.grimoire !== "held")
      return [{ reason: "Sealing a Rite in a Grimoire needs one in hand.", rule: "AG-72" }];
    const reason = `The Grimoire holds one Working for each point of Arcane Lore, and ${grimoire.used} of ${grimoire.total} are filled.`;
    return refuseIf(grimoire.used >= grimoire.total, "AG-72", reason);
  }
  const needed = difficultyOf(spell, difficulty);
  const reason = `${spell.name} takes ${needed} Capacity, and ${capacity.used} of ${capacity.total} is used. Release a Vessel first.`;
  return refuseIf(needed > 0 && capacity.used + needed > capacity.total, "AG-64", reason);
}

function planSealing(input: SealInput): CastPlan {
  const inGrimoire = input.into === "grimoire";
  const rite: CastInput = { ...input, form: "rite", caster: inGrimoire ? input.caster : later(input.caster) };

  function store(who: Caster, result: CastResult, { shape, twist }: CastPreview): Change | undefined {
    if (result === "backlash" || result === "averted") return undefined;
    const holds = result === "twist" || result === "partial" ? result : "effect";
    const vessel: Vessel = {
      ...snapshotOf(rite),
      holds,
      inGrimoire,
      twist: holds === "twist" ? twist : null,
      pool: shape.pool,
      slot: shape.slot,
    };
    return {
      caster: { ...who, vessels: [...who.vessels, vessel] },
      events: [{ kind: "sealed", working: vessel.name, twisted: holds === "twist", inGrimoire }],
    };
  }

  const plan = planCast(rite, { store });
  return inGrimoire ? plan : { ...plan, opening: [{ kind: "time", minutes: TURN_MINUTES }, ...plan.opening] };
}

const { hp: _hp, ...sealMeasures } = castMeasures;

/** Performs a Rite now, and stores its effect or Twist in a new Vessel or in the Grimoire. */
export const seal = defineProcedure({
  label: "Seal a Rite",
  input: sealInput,
  refusals: (input) => [
    ...castRefusals({ ...input, form: "rite" }),
    ...(input.caster.method === "sympathetic" ? roomRefusals(input) : []),
  ],
  plan: planSealing,
  preview: ({ preview }) => preview,
  run: runCast,
  describe,
  measures: sealMeasures,
});

export interface ReleaseOutcome {
  caster: Caster;
  holds: Vessel["holds"];
  hp: number;
}

/** Discharges a Vessel, by its place in `caster.vessels`. There is no check, and any pool is rolled now. */
export const release = defineProcedure({
  label: "Release a Vessel",
  input: z.object({ caster, switches, vessel: whole(0, MOST_VESSELS - 1) }),
  refusals({ caster, vessel: index }) {
    const vessel = caster.vessels[index];
    if (!vessel) return [{ reason: `${caster.name} has no such Vessel.`, rule: "AG-61" }];
    return refuseIf(
      vessel.inGrimoire && caster.grimoire !== "held",
      "AG-72",
      "That Vessel is in the Grimoire, which is not in hand.",
    );
  },
  plan({ caster, switches, vessel: index }) {
    const vessel = caster.vessels[index] as Vessel;
    const { name: working, holds, twist, pool, slot } = vessel;
    const change = sustain(
      { ...caster, vessels: caster.vessels.toSpliced(index, 1) },
      holds === "twist" ? null : slot,
      vessel,
    );
    const events: AgateEvent[] = [
      { kind: "released", working },
      { kind: "cast", working, result: holds === "effect" ? "success" : holds, twist },
      ...change.events,
    ];
    return {
      caster: change.caster,
      vessel,
      events,
      pool: pool && holds === "effect" ? planPool(pool, switches) : null,
    };
  },
  preview: ({ vessel }) => ({ vessel, speed: "standard" as const }),
  run({ caster, vessel, events, pool }, table: Table<AgateEvent>): ReleaseOutcome {
    noteAll(events, table);
    return { caster, holds: vessel.holds, hp: pool ? rollHp(pool, table) : 0 };
  },
  describe,
  measures: { hp: amountOf("HP", ({ hp }: ReleaseOutcome) => hp) },
});
