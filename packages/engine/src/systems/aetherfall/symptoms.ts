import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { type Band, categoryOf } from "../../core/measures.ts";
import { defineProcedure, type Table } from "../../core/procedure.ts";
import type { Caster } from "./caster.ts";
import { describe, type Event } from "./events.ts";
import { afflict, rollFace, stageOf } from "./residue.ts";
import { sceneSchema } from "./sheet.ts";

export interface Afflicted {
  caster: Caster;
  face: number;
  stage: number;
}

const STAGE_BANDS: readonly Band<"permanent" | "escalated" | "first">[] = [
  { value: "permanent", label: "Permanent", tone: "dire" },
  { value: "escalated", label: "Escalated", tone: "bad" },
  { value: "first", label: "First", tone: "poor" },
];

/** Gives the caster a wild effect outside a cast: the number that the GM names, or else a d10. */
export const wildEffect = defineProcedure({
  label: "Apply a wild effect",
  input: z.extend(sceneSchema, { face: z.optional(whole(1, 10)) }),
  refusals: () => [],
  plan: (input) => input,
  run({ caster: before, face: named }, table: Table<Event>): Afflicted {
    const face = named ?? rollFace(table);
    const caster = afflict(before, face, table);
    return { caster, face, stage: stageOf(caster, face) };
  },
  describe,
  measures: {
    stage: categoryOf("Stage", STAGE_BANDS, ({ stage }: Afflicted) =>
      stage === 1 ? "first" : stage === 2 ? "escalated" : "permanent",
    ),
  },
});

/** Touches someone or something metal, which ends a first Static Discharge (AF-R27). */
export const touch = defineProcedure({
  label: "Touch something",
  input: sceneSchema,
  refusals: ({ caster }) =>
    caster.residue.some(({ awaitsTouch }) => awaitsTouch)
      ? []
      : [{ reason: `${caster.name} holds no static charge.`, rule: "AF-55" }],
  plan: ({ caster }) => caster,
  run(caster, table: Table<Event>) {
    table.note({ kind: "touched" });
    return { caster: { ...caster, residue: caster.residue.map((held) => ({ ...held, awaitsTouch: false })) } };
  },
  describe,
  measures: {},
});
