import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { defineProcedure, type Refusal, type Table } from "../../core/procedure.ts";
import { counted } from "../../core/wording.ts";
import { type Caster, MOST_SPELLS } from "./caster.ts";
import { describe, type Event } from "./events.ts";
import { sceneSchema } from "./sheet.ts";
import { spellSchema } from "./spell.ts";

const HIGHEST_STARTING_SKILL = 3;
const POINTS_A_SPELL = 3;

/** What a caster may start with, and the skill points that their book would cost at creation. */
export interface Allowance {
  spells: number;
  schools: number;
  skillPoints: number;
}

export function allowanceOf({ path, attributes: { PW }, spells }: Caster): Allowance {
  if (path === "wild") return { spells: 0, schools: Math.max(1, PW), skillPoints: 0 };
  const free = 7 + PW;
  return { spells: free, schools: 0, skillPoints: POINTS_A_SPELL * Math.max(0, spells.length - free) };
}

const creationSchema = z.extend(sceneSchema, {
  /** The starting book, in place of any that the caster lists. */
  spells: z.optional(z.array(spellSchema).check(z.maxLength(MOST_SPELLS))),
  /** Set aside for spells past the free ones. */
  skillPoints: z._default(whole(0, 10_000), 0),
});
type Creation = z.output<typeof creationSchema>;

function newCaster({ caster, spells }: Creation): Caster {
  if (!spells) return caster;
  const book = new Map(spells.map(({ id, name, school }) => [id, { id, name, school, misread: false }]));
  return { ...caster, spells: [...book.values()] };
}

function creationRefusals(input: Creation): Refusal[] {
  const caster = newCaster(input);
  const { spells, schools, skillPoints } = allowanceOf(caster);
  const refusals: Refusal[] = [];
  const refuse = (reason: string, rule: string): void => void refusals.push({ reason, rule });
  if (caster.skill > HIGHEST_STARTING_SKILL) refuse(`Skill starts at ${HIGHEST_STARTING_SKILL} at most.`, "AF-P2");
  if (skillPoints > input.skillPoints) {
    refuse(`${spells} spells are free, and the rest need ${skillPoints} skill points.`, "AF-23");
  }
  if (caster.path === "wild") {
    if (caster.spells.length > 0) refuse("A wild caster has schools, and no book.", "AF-90");
    if (new Set(caster.schools).size !== schools) refuse(`Choose ${counted(schools, "school")}.`, "AF-34");
  }
  return refusals;
}

/** Holds a new caster to the limits of character creation, and writes their book. */
export const create = defineProcedure({
  label: "Make a caster",
  input: creationSchema,
  refusals: creationRefusals,
  plan: newCaster,
  preview: allowanceOf,
  run(caster, table: Table<Event>) {
    const { skillPoints } = allowanceOf(caster);
    table.note({ kind: "created", name: caster.name, skillPoints });
    return { caster, skillPoints };
  },
  describe,
  measures: {},
});
