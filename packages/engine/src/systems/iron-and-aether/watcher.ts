import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { categoryOf } from "../../core/measures.ts";
import { defineProcedure, type Table } from "../../core/procedure.ts";
import { type Dice, defineRoll, type Roll } from "../../core/roll.ts";
import { casterSchema, figure, score } from "./caster.ts";
import { checkPool, meets, type Pool, readPool, withEdge } from "./dice.ts";
import { describe, type Event } from "./events.ts";
import { formatDice } from "./format.ts";
import { edgeFields } from "./target.ts";

/** Someone's standing in one skill: its proficiency, and the score of the ability that it adds (IA-P2). */
export const skillSchema = z.object({ proficiency: z._default(whole(0, 10), 0), ability: score, ...edgeFields });

export function skillPool(skill: z.output<typeof skillSchema>): Pool {
  return withEdge(checkPool(skill), skill.advantage - skill.disadvantage);
}

/** IA-R13: whether the watcher meets the hider's total. */
function contest(hider: Pool, watcher: Pool): Roll<boolean> {
  const handful = [...hider.dice, ...watcher.dice];
  const lead = { dice: [...watcher.dice, ...hider.dice.map((sides) => -sides)], bonus: watcher.bonus - hider.bonus };
  function totals(dice: Dice): [number, number] {
    dice.gather(handful);
    return [readPool(hider, dice), readPool(watcher, dice)];
  }
  return defineRoll(
    (dice) => {
      const [hidden, watched] = totals(dice);
      return watched >= hidden;
    },
    meets(lead, 0).distribution,
    (dice) => totals(dice).join(" against the watcher's "),
  );
}

const watchInput = z.object({
  caster: casterSchema,
  /** Give either to try hiding the gestures or the sound. */
  sleightOfHand: z.optional(skillSchema),
  beguilement: z.optional(skillSchema),
  watcher: z.prefault(
    z.object({
      sees: z._default(z.boolean(), true),
      hears: z._default(z.boolean(), true),
      spellcaster: z._default(z.boolean(), false),
      /** Which skill opposes the hiding. */
      uses: z._default(z.enum(["perception", "arcana"]), "perception"),
      perception: z.prefault(skillSchema, {}),
      arcana: z.prefault(skillSchema, {}),
    }),
    {},
  ),
  /** The GM's DR to name the spell (IA-12). */
  dr: z._default(figure, 10),
});

type Watched = { result: "identified" | "noticed" | "unaware" };

/** Whether an onlooker notices a cast, and can name its spell. */
export const watch = defineProcedure({
  label: "Cast before a watcher",
  input: watchInput,
  refusals: () => [],
  plan({ caster, sleightOfHand, beguilement, watcher, dr }) {
    const watching = skillPool(watcher[watcher.uses]);
    const signs = [
      {
        shows: watcher.sees && !caster.waived.includes("gestures"),
        skill: sleightOfHand,
        name: "Sleight of Hand",
        rule: "IA-13",
      },
      {
        shows: watcher.hears && !caster.waived.includes("sound"),
        skill: beguilement,
        name: "Beguilement",
        rule: "IA-14",
      },
    ].filter(({ shows }) => shows);
    const contests = signs.flatMap(({ skill, name, rule }) => {
      if (!skill) return [];
      const label = `${name} (${formatDice(skillPool(skill))}), then the watcher (${formatDice(watching)})`;
      return [{ roll: contest(skillPool(skill), watching), label, rule }];
    });
    const naming = watcher.spellcaster ? null : meets(skillPool(watcher.arcana), dr);
    return { plain: contests.length < signs.length, contests, naming };
  },
  run({ plain, contests, naming }, table: Table<Event>): Watched {
    let result: Watched["result"] = "unaware";
    if (plain || contests.some(({ roll, label, rule }) => table.roll(roll, label, rule))) {
      result = !naming || table.roll(naming, "The watcher's Arcana", "IA-11") ? "identified" : "noticed";
    }
    table.note({ kind: "watcher", news: result });
    return { result };
  },
  describe,
  measures: {
    result: categoryOf(
      "Result",
      [
        { value: "identified", label: "Identified", tone: "bad" },
        { value: "noticed", label: "Noticed", tone: "poor" },
        { value: "unaware", label: "Unnoticed", tone: "good" },
      ],
      ({ result }: Watched) => result,
    ),
  },
});
