import * as z from "zod/mini";
import { amountOf, type Band, categoryOf } from "../../core/measures.ts";
import { defineProcedure, type Refusal, type Table } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { type Backlash, planBacklash, suffer, threatOf } from "./backlash.ts";
import { castInput } from "./cast-preview.ts";
import { type Caster, hasFeat, later, pageOf } from "./caster.ts";
import { checkOf, degreeMeasure } from "./check.ts";
import { type AgateEvent, type CopyResult, describe } from "./log.ts";
import { difficultyOf, missingFigure } from "./prerequisites.ts";
import type { Working } from "./spell.ts";
import { bookToHand, inscribingRefusals } from "./spellbook.ts";
import { AVERTED, CATASTROPHE, casterAfter, ENDINGS, type Ending, SETBACK } from "./strain.ts";
import { settle, trialOf } from "./trial.ts";
import { type Degree, PERIOD_MINUTES, SKILL_LABELS } from "./vocabulary.ts";

export interface CopyOutcome {
  caster: Caster;
  degree: Degree;
  result: CopyResult;
  /** The change in Strain. */
  strain: number;
  backlash: Backlash | null;
}

const RESULT_BANDS: readonly Band<CopyResult>[] = [
  { value: "backlash", label: "Spoiled, with Backlash", tone: "dire" },
  { value: "spoiled", label: "Spoiled", tone: "bad" },
  { value: "corrupt", label: "Corrupt safety", tone: "fair" },
  { value: "clean", label: "Clean copy", tone: "good" },
];

export function copyRefusals(caster: Caster, spell: Working, story: boolean): Refusal[] {
  const page = pageOf(caster, spell.id);
  return [
    ...bookToHand(caster, page ? 0 : 1),
    ...refuseIf(page && !page.corrupt, "AG-42", `${spell.name} is already inscribed, with a sound safety.`),
    ...inscribingRefusals(caster, spell, story, "AG-40"),
  ];
}

function resultOf(ending: Ending, marginalia: boolean): CopyResult {
  if (ending === CATASTROPHE) return "backlash";
  if (ending === AVERTED) return "spoiled";
  return ending === SETBACK && !marginalia ? "corrupt" : "clean";
}

// A spoiled second copy leaves the first as it was.
function written(caster: Caster, { id, name }: Working, result: CopyResult): Caster {
  if (result === "backlash" || result === "spoiled") return caster;
  const corrupt = result === "corrupt";
  const pages = pageOf(caster, id)
    ? caster.pages.map((page) => (page.id === id ? { ...page, corrupt } : page))
    : [...caster.pages, { id, name, corrupt, prepared: false }];
  return { ...caster, pages };
}

/** Copies a Working into a spellbook from a source or teacher, or copies it again to mend a corrupt safety. */
export const copy = defineProcedure({
  label: "Copy a Working",
  input: z.pick(castInput, {
    caster: true,
    spell: true,
    tables: true,
    switches: true,
    story: true,
    difficulty: true,
    degree: true,
    tactics: true,
  }),
  refusals: ({ caster, spell, story, difficulty }) => [
    ...missingFigure(spell, difficulty),
    ...copyRefusals(caster, spell, story),
  ],
  plan({ caster, spell, tables, switches, degree, tactics, difficulty: figure }) {
    const difficulty = difficultyOf(spell, figure);
    const marginalia = hasFeat(caster, "Marginalia");
    const periods = Math.max(1, difficulty) / (marginalia ? 2 : 1);
    const minutes = periods * PERIOD_MINUTES;
    const terms = {
      skill: { label: SKILL_LABELS.linguistics, value: caster.skills.linguistics, rule: "AG-37" },
      difficulty: [{ label: "Listed", value: difficulty, rule: "AG-37" }],
      bonuses: [],
      foci: false,
    };
    const check = checkOf(caster, terms, switches);
    const threat = threatOf(spell, difficulty, false);
    const trial = trialOf(caster, check, {
      label: `${caster.name} copies ${spell.name}`,
      degree,
      tactics,
      setback: marginalia ? undefined : { paid: "A clean copy", unpaid: "A corrupt written safety", rule: "AG-43" },
      catastrophe: { paid: "No copy, and no Backlash", unpaid: "No copy, and a Backlash", rule: "AG-45" },
    });
    const landings = ENDINGS.map((ending) => {
      const result = resultOf(ending, marginalia);
      const after = written(casterAfter(later(caster, minutes), ending), spell, result);
      const outcome: CopyOutcome = {
        caster: after,
        degree: ending.degree,
        result,
        strain: after.strain - caster.strain,
        backlash: null,
      };
      return {
        outcome,
        event: { kind: "copied", working: spell.name, result, marginalia: ending === SETBACK && marginalia } as const,
      };
    });
    const time: AgateEvent = { kind: "time", minutes };
    return {
      preview: { check, periods, minutes, backlash: threat },
      time,
      trial,
      landings,
      backlash: planBacklash(threat, tables),
    };
  },
  preview: ({ preview }) => preview,
  run({ time, trial, landings, backlash }, table: Table<AgateEvent>): CopyOutcome {
    table.note(time);
    const { outcome, event } = landings[settle(trial, table).index] as (typeof landings)[number];
    table.note(event);
    return outcome.result === "backlash" ? { ...outcome, backlash: suffer(backlash, table) } : outcome;
  },
  describe,
  measures: {
    result: categoryOf("Result", RESULT_BANDS, ({ result }: CopyOutcome) => result),
    degree: degreeMeasure,
    strain: amountOf("Strain", ({ strain }: CopyOutcome) => strain),
  },
});
