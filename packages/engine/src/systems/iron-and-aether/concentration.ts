import * as z from "zod/mini";
import { categoryOf, chanceOf } from "../../core/measures.ts";
import { defineProcedure, type Refusal, type Table } from "../../core/procedure.ts";
import { type Caster, casterSchema, figure } from "./caster.ts";
import { amended, apply, breaking, ending, unchanged } from "./change.ts";
import { meets, type Pool, savePool, withEdge } from "./dice.ts";
import { describe, type Event } from "./events.ts";
import { healthOf } from "./figures.ts";
import { formatDice } from "./format.ts";
import { casterMeasures, type MisfirePlan, planMisfire, rollMisfire } from "./misfire.ts";
import { mana, metres } from "./spell.ts";
import { tablesSchema } from "./tables.ts";
import { edgeFields, finalDamage, resistance } from "./target.ts";

const threat = z.object({
  caster: casterSchema,
  tables: z.optional(tablesSchema),
  /** The GM rules that the cast misfires if it is lost (IA-100, IA-101). */
  misfire: z._default(z.boolean(), false),
});

interface Threatened {
  caster: Caster;
  misfires: boolean;
  misfire: MisfirePlan | null;
}

export interface Shaken {
  caster: Caster;
  castLost: boolean;
  spellLost: boolean;
}

const COUNTER_METRES = 30;

function threatened({ caster, tables, misfire }: z.output<typeof threat>): Threatened {
  return { caster, misfires: misfire, misfire: misfire ? planMisfire(tables) : null };
}

function loseCast(plan: Threatened, from: Caster, cause: "action" | "hit" | "countered", table: Table<Event>): Caster {
  const { caster } = apply(breaking(unchanged(from), cause), table);
  return plan.misfires ? rollMisfire(plan.misfire, caster, table) : caster;
}

function needsCast({ caster }: { caster: Caster }): Refusal[] {
  return caster.casting ? [] : [{ reason: "No cast is in progress. Begin one first.", rule: "IA-R6" }];
}

function willpower({
  caster,
  advantage,
  disadvantage,
}: {
  caster: Caster;
  advantage: number;
  disadvantage: number;
}): Pool {
  return withEdge(savePool(caster.abilities, "willpower"), advantage - disadvantage);
}

const measures = {
  result: categoryOf(
    "Result",
    [
      { value: "lost", label: "Lost", tone: "bad" },
      { value: "held", label: "Held", tone: "good" },
    ],
    ({ castLost, spellLost }: Shaken) => (castLost || spellLost ? "lost" : "held"),
  ),
  castLost: chanceOf("The cast is lost", ({ castLost }: Shaken) => castLost),
};

/** Takes damage, with one Willpower save for a cast in progress and one for a Concentration spell (IA-R15). */
export const takeHit = defineProcedure({
  label: "Take a hit",
  input: z.extend(threat, { damage: figure, defence: z._default(figure, 0), resistance, ...edgeFields }),
  refusals: () => [],
  plan(input) {
    const { caster } = input;
    const damage = finalDamage(input.damage, input.defence, input.resistance);
    const healthLeft = Math.max(0, healthOf(caster) - damage);
    const pool = willpower(input);
    const sustained = caster.running.find(({ charge }) => charge.concentration);
    return {
      ...threatened(input),
      hit: amended(unchanged(caster), { health: healthLeft }, { kind: "hit", damage, healthLeft }),
      save: meets(pool, 2 * damage),
      figures: {
        damage,
        healthLeft,
        dr: 2 * damage,
        dice: formatDice(pool),
        casting: (damage > 0 && caster.casting?.name) || null,
        sustained: (damage > 0 && sustained?.charge.name) || null,
      },
    };
  },
  preview: ({ figures }) => figures,
  run(plan, table: Table<Event>): Shaken {
    const { casting, sustained } = plan.figures;
    let { caster } = apply(plan.hit, table);
    const castLost = casting !== null && !table.roll(plan.save, "Willpower, to keep casting", "IA-24");
    const spellLost = sustained !== null && !table.roll(plan.save, "Willpower, to keep the spell up", "IA-39");
    if (spellLost)
      caster = apply(
        ending(unchanged(caster), ({ charge }) => charge.concentration, "shaken"),
        table,
      ).caster;
    else if (sustained) table.note({ kind: "held", name: sustained, against: "hit" });
    if (castLost) caster = loseCast(plan, caster, "hit", table);
    else if (casting) table.note({ kind: "held", name: casting, against: "hit" });
    return { caster, castLost, spellLost };
  },
  describe,
  measures: { ...measures, spellLost: chanceOf("The Concentration spell ends", ({ spellLost }: Shaken) => spellLost) },
});

/** Someone else's Counterspell meets the cast in progress (IA-P14). To counter theirs, `cast` the spell. */
export const countered = defineProcedure({
  label: "Face a Counterspell",
  input: z.extend(threat, {
    /** The Mana, Arcane Save DR and distance of whoever counters. */
    mana: mana.check(z.gte(1, "must be at least 1")),
    saveDr: figure,
    metres: z._default(metres, 0),
    ...edgeFields,
  }),
  refusals: (input) => [
    ...needsCast(input),
    ...(input.metres > COUNTER_METRES ? [{ reason: `Counterspell reaches ${COUNTER_METRES} m.`, rule: "IA-P14" }] : []),
  ],
  plan(input) {
    const { name = "", manaDue = 0 } = input.caster.casting ?? {};
    const bonus = Math.max(0, manaDue - input.mana - 1);
    const base = willpower(input);
    const pool = { dice: base.dice, bonus: base.bonus + bonus };
    const figures = { outright: manaDue <= input.mana, bonus, dice: formatDice(pool), dr: input.saveDr };
    return { ...threatened(input), name, save: meets(pool, input.saveDr), figures };
  },
  preview: ({ figures }) => figures,
  run(plan, table: Table<Event>): Shaken {
    const castLost = plan.figures.outright || !table.roll(plan.save, "Willpower, against Counterspell", "IA-P14");
    if (!castLost) table.note({ kind: "held", name: plan.name, against: "counter" });
    return {
      caster: castLost ? loseCast(plan, plan.caster, "countered", table) : plan.caster,
      castLost,
      spellLost: false,
    };
  },
  describe,
  measures,
});

/** Gives up the cast in progress to do something else (IA-22). */
export const interrupt = defineProcedure({
  label: "Break off the cast",
  input: threat,
  refusals: needsCast,
  plan: threatened,
  run: (plan, table: Table<Event>) => ({ caster: loseCast(plan, plan.caster, "action", table) }),
  describe,
  measures: casterMeasures,
});
