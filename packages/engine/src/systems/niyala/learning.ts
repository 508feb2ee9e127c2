import * as z from "zod/mini";
import { defineProcedure, type Itemised, itemise } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { counted } from "../../core/wording.ts";
import { type Caster, level, MOST, sheetFields } from "./caster.ts";
import { describe, type NiyalaTable } from "./events.ts";
import { refuseDead, refuseTalent } from "./refusals.ts";
import { spellSchema } from "./spell.ts";
import { TRUNKS, trunkLabel } from "./vocabulary.ts";

const SPELLCASTER = 40;
const REQUIRES_CONDUIT = 20;
/** Percentages off, by the number of disciplines that the caster is limited to. */
const DISCIPLINE_LIMITS = [0, 60, 30, 10];

/** The character points that the Spellcaster quality costs. NI-78, NI-R31 */
export function spellcasterCost({ spellcaster, requiresConduit, disciplines }: Caster): Itemised {
  if (!spellcaster) return { total: 0, parts: [] };
  const limit = DISCIPLINE_LIMITS[disciplines.length] ?? 0;
  const off = (percent: number): number => 0 - (SPELLCASTER * percent) / 100;
  return itemise([
    { label: "Spellcaster", value: SPELLCASTER, rule: "NI-78" },
    {
      label: `Requires Conduit, −${REQUIRES_CONDUIT}%`,
      value: off(requiresConduit ? REQUIRES_CONDUIT : 0),
      rule: "NI-80",
    },
    { label: `Only ${counted(disciplines.length, "discipline")}, −${limit}%`, value: off(limit), rule: "NI-81" },
  ]);
}

/** Records a spell or a trunk skill at a level. Anyone may learn, whether or not they can cast. NI-77 */
export const learn = defineProcedure({
  label: "Learn",
  input: z
    .object({
      ...sheetFields,
      spell: z.optional(spellSchema),
      trunk: z.optional(z.enum(TRUNKS)),
      level: z._default(level, 0),
      from: z._default(z.enum(["teacher", "self-study", "nothing"]), "teacher"),
    })
    .check(
      z.refine(({ spell, trunk }) => spell !== undefined || trunk !== undefined, "name a spell or a trunk to learn"),
    ),
  refusals: ({ caster, spell, from }) => [
    ...refuseDead(caster),
    ...refuseIf(from === "nothing", "NI-82", "Find a teacher, or enough material to study alone."),
    ...refuseIf(
      spell !== undefined && caster.spells.filter(({ id }) => id !== spell.id).length >= MOST.spells,
      "NI-88",
      `A sheet holds at most ${MOST.spells} spells. Remove one first.`,
    ),
  ],
  plan: (input) => input,
  run({ caster, spell, trunk, level }, table: NiyalaTable): { caster: Caster } {
    let { spells, trunks } = caster;
    const theory = refuseTalent(caster, spell?.discipline).length > 0;
    if (trunk) {
      table.note({ type: "learnt", skill: trunkLabel(trunk), level, theory });
      trunks = [...trunks.filter((each) => each.trunk !== trunk), { trunk, level }];
    }
    if (spell) {
      table.note({ type: "learnt", skill: spell.name, level, theory });
      spells = [...spells.filter(({ id }) => id !== spell.id), { id: spell.id, name: spell.name, level }];
    }
    return { caster: { ...caster, spells, trunks } };
  },
  describe,
  measures: {},
});
