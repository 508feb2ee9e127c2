import * as z from "zod/mini";
import { noteAll } from "../../core/log.ts";
import { amountOf, chanceOf } from "../../core/measures.ts";
import { defineProcedure, type Table } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { type Caster, caster, type Sustained } from "./caster.ts";
import { type Check, checkOf, degreeMeasure } from "./check.ts";
import { hasFoci, mageSkill } from "./forms.ts";
import { type AgateEvent, describe } from "./log.ts";
import { castingSkill, type MageSkill } from "./prerequisites.ts";
import { casterAfter, ENDINGS, SUCCESS, TRIUMPH } from "./strain.ts";
import { type Switches, switches } from "./switches.ts";
import { settle, tableDegree, trialOf } from "./trial.ts";
import { type Degree, SLOT_LABELS, SLOTS, type Slot } from "./vocabulary.ts";

/** A caster after something has happened to them, and the log's account of it. */
export interface Change {
  caster: Caster;
  events: AgateEvent[];
}

/** The `run` of a procedure that rolls nothing, whose plan is the whole change. */
export function applyChange({ caster, events }: Change, table: Table<AgateEvent>): { caster: Caster } {
  noteAll(events, table);
  return { caster };
}

/** Puts a Working in its slot, if it has one, and ends whatever was there (AG-R38). */
export function sustain(who: Caster, slot: Slot | null, { id, name, school, difficulty, bonus }: Sustained): Change {
  if (!slot) return { caster: who, events: [] };
  return {
    caster: { ...who, [slot]: { id, name, school, difficulty, bonus } },
    events: [{ kind: "sustained", working: name, slot, displaced: who[slot]?.name ?? null }],
  };
}

export function spellCheckOf(who: Caster, held: Sustained, house: Switches, skill?: MageSkill): Check {
  const terms = {
    skill: castingSkill(who, held.school, skill),
    difficulty: [{ label: held.name, value: held.difficulty, rule: "AG-R37" }],
    bonuses: [{ label: who.method === "inscribed" ? "Prepared" : "Sympathy", value: held.bonus, rule: "AG-R37" }],
    foci: hasFoci(who),
  };
  return checkOf(who, terms, house);
}

export interface SpellCheckOutcome {
  caster: Caster;
  degree: Degree;
  kept: boolean;
  /** The change in Strain. */
  strain: number;
}

const SLOT_TESTED = { damage: "concentration", round: "focus" } as const;

/** The check that damage asks of Concentration, and each round of Focus. */
export const spellCheck = defineProcedure({
  label: "Spell Check",
  input: z.object({ caster, switches, cause: z.enum(["damage", "round"]), skill: mageSkill, degree: tableDegree }),
  refusals: ({ caster, cause }) =>
    cause === "damage"
      ? refuseIf(
          !caster.concentration,
          "AG-107",
          `Damage tests Concentration, and ${caster.name} is not concentrating on anything.`,
        )
      : refuseIf(!caster.focus, "AG-108", `A new round tests Focus, and ${caster.name} is not focused on anything.`),
  plan({ caster, switches, cause, skill, degree }) {
    const slot = SLOT_TESTED[cause];
    const held = caster[slot] as Sustained;
    const check = spellCheckOf(caster, held, switches, skill);
    const landings = ENDINGS.map((ending) => {
      const kept = ending === SUCCESS || ending === TRIUMPH;
      const after = casterAfter(kept ? caster : { ...caster, [slot]: null }, ending);
      const outcome: SpellCheckOutcome = {
        caster: after,
        degree: ending.degree,
        kept,
        strain: after.strain - caster.strain,
      };
      return { outcome, event: { kind: "spell-check", working: held.name, kept } as const };
    });
    return { check, landings, trial: trialOf(caster, check, { label: `Spell Check for ${held.name}`, degree }) };
  },
  preview: ({ check }) => ({ check }),
  run({ trial, landings }, table: Table<AgateEvent>): SpellCheckOutcome {
    const { outcome, event } = landings[settle(trial, table).index] as (typeof landings)[number];
    table.note(event);
    return outcome;
  },
  describe,
  measures: {
    degree: degreeMeasure,
    kept: chanceOf("The Working holds", ({ kept }: SpellCheckOutcome) => kept),
    strain: amountOf("Strain", ({ strain }: SpellCheckOutcome) => strain),
  },
});

/** Ends a sustained Working by choice, or because its duration is over. */
export const letGo = defineProcedure({
  label: "End a sustained Working",
  input: z.object({ caster, switches, slot: z.enum(SLOTS) }),
  refusals: ({ caster, slot }) => refuseIf(!caster[slot], "AG-106", `The ${SLOT_LABELS[slot]} slot is empty.`),
  plan: ({ caster, slot }): Change => ({
    caster: { ...caster, [slot]: null },
    events: [{ kind: "let-go", working: (caster[slot] as Sustained).name, slot }],
  }),
  run: applyChange,
  describe,
  measures: {},
});
