import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import type { Refusal } from "../../core/procedure.ts";
import { defineView } from "../../core/system.ts";
import { counted } from "../../core/wording.ts";
import { attributeOf } from "./attributes.ts";
import { attuningFigureRefusals } from "./attuning-tries.ts";
import { type Caster, casterSchema, hasLearned, recoveryTestsLeft } from "./caster.ts";
import { armorRefusals } from "./effect.ts";
import { learningDifficulty } from "./learning-difficulty.ts";
import { circlesIn, fitRefusals, holds, holdsThread, matrixArmor, matrixName } from "./matrices.ts";
import { type Casting, castingSchema, freshRoute, methodRefusals, type Route, routeOf } from "./methods.ts";
import { switchesSchema } from "./sheet.ts";
import { difficultyOf, previewOf, spellcastingOf } from "./spellcasting.ts";
import { durationOf, figureOf, lasting, roundsIn } from "./stat-line.ts";
import {
  effectParts,
  has,
  readMagicParts,
  spellcastingParts,
  stepOf,
  weavingParts,
  weavingTalent,
  willforceRefusals,
} from "./talents.ts";
import { DISCIPLINES, MATRIX_LABELS, METHODS, SECONDS_A_ROUND, WEAVING_TALENTS } from "./vocabulary.ts";

function timeLeft(rounds: number | null): string {
  if (rounds === null) return "until it is ended";
  const unit = (["day", "hour", "minute"] as const).find((unit) => rounds >= 3 * roundsIn(1, unit)) ?? "round";
  const amount = rounds / roundsIn(1, unit);
  return `${Number.isInteger(amount) ? "" : "about "}${counted(Math.round(amount), unit)}`;
}

// A sheet is typed in, so it can hold what play would have refused.
function problemsOf(caster: Caster): Refusal[] {
  const overfull = caster.matrices.filter(({ spells, rank }) => circlesIn(spells) > rank);
  return [
    ...(has(caster.willforce) ? willforceRefusals(caster) : []),
    ...overfull.map((matrix) => ({
      reason: `There is more in ${matrixName(matrix)} than its rank allows.`,
      rule: "ED-24",
    })),
  ];
}

/** Every figure that follows from a caster's sheet. */
export const sheet = defineView({
  label: "Caster sheet",
  input: z.object({ caster: casterSchema, switches: switchesSchema }),
  of({ caster, switches: { edition } }) {
    const { weave } = caster;
    return {
      spellcasting: has(caster.spellcasting) ? stepOf(spellcastingParts(caster), edition) : null,
      weaving: DISCIPLINES.filter((discipline) => has(weavingTalent(caster, discipline))).map((discipline) => ({
        discipline,
        talent: WEAVING_TALENTS[discipline],
        step: stepOf(weavingParts(caster, discipline), edition),
      })),
      effect: stepOf(effectParts(caster), edition),
      readMagic: has(caster.readMagic) ? stepOf(readMagicParts(caster), edition) : null,
      spellPoints: caster.startingSpellsChosen ? 0 : caster.perceptionStep,
      recoveryTestsLeft: recoveryTestsLeft(caster),
      matrices: caster.matrices.map((matrix) => ({
        ...matrix,
        label: MATRIX_LABELS[matrix.kind],
        holdsThread: holdsThread(matrix),
        circlesHeld: circlesIn(matrix.spells),
        mysticArmor: matrixArmor(caster, matrix),
      })),
      weave: weave && { ...weave, ready: weave.woven >= weave.threads, seconds: weave.rounds * SECONDS_A_ROUND },
      running: caster.running.map((spell) => ({
        ...spell,
        timeLeft: timeLeft(spell.roundsLeft),
        dispelDifficulty: learningDifficulty(spell.circle),
      })),
      problems: problemsOf(caster),
    };
  },
});

/** The input fields that the entry leaves open and the player has not yet filled (ED-S7). */
function openFigures(casting: Casting, { threads }: Route): string[] {
  const open = {
    threads: threads === null,
    weavingDifficulty:
      threads !== 0 && (casting.weavingDifficulty ?? figureOf(casting.spell.weavingDifficulty)) === null,
    reattuningDifficulty: attuningFigureRefusals(casting).length > 0,
    castingDifficulty: difficultyOf(casting) === null,
    armor: armorRefusals(casting).length > 0,
  };
  return Object.entries(open).flatMap(([field, asked]) => (asked ? field : []));
}

function nextAction({ caster }: Casting, route: Route): "reattune" | "attune" | "attuneGrimoire" | "weave" | "cast" {
  if (route.attuned) return route.missing > 0 ? "weave" : "cast";
  if (route.method === "grimoire") return "attuneGrimoire";
  return caster.reattuning ? "reattune" : "attune";
}

/** One spell's stat line worked out for one caster, and where its cast stands. */
export const workedSpell = defineView({
  label: "For this caster",
  input: castingSchema,
  of(casting) {
    const { caster, spell } = casting;
    const route = routeOf(casting);
    const duration = durationOf(spell);
    const { effect, ...test } = previewOf(spellcastingOf(casting, route));
    const lasts = duration && lasting(duration, caster.spellcasting.rank);
    return {
      learned: hasLearned(caster, spell),
      route,
      /** The procedure that comes next by the chosen method. */
      next: nextAction(casting, route),
      asks: openFigures(casting, route),
      /** At an Average success, where it grows with the level. */
      duration: lasts && { ...lasts, perLevel: duration.perLevel > 0 },
      effect,
      casting: difficultyOf(casting) ? test : null,
      learningDifficulty: learningDifficulty(spell.circle),
      dispelDifficulty: learningDifficulty(spell.circle),
      methods: METHODS.map((method) => {
        const fresh = freshRoute(casting, method);
        return { method, attuned: fresh.attuned, refusals: methodRefusals(casting, fresh) };
      }),
      matrices: caster.matrices.map((matrix) => ({
        holds: holds(matrix, spell),
        refusals: fitRefusals(matrix, spell),
      })),
    };
  },
});

/** Looks up the step of an attribute value. */
export const attribute = defineView({
  label: "Attribute value to step",
  input: z.object({ value: whole(1, 297) }),
  of: ({ value }) => attributeOf(value),
});
