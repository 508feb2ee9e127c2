import * as z from "zod/mini";
import { noteAll } from "../../core/log.ts";
import { chanceOf } from "../../core/measures.ts";
import { defineProcedure, type Refusal, type Table } from "../../core/procedure.ts";
import { outlineOf } from "./area.ts";
import { type Caster, casterSchema, type Glyph, key } from "./caster.ts";
import { amended, apply, type Change, starting, unchanged } from "./change.ts";
import { meets } from "./dice.ts";
import { describe, type Event } from "./events.ts";
import { formatDice } from "./format.ts";
import { effectMeasures, outcomeOf } from "./outcome.ts";
import { roomRefusals } from "./requirements.ts";
import { mana } from "./spell.ts";
import { aimRefusals, planStrike, runStrike } from "./strike.ts";
import { figuresOf } from "./strike-figures.ts";
import { type Aim, aimSchema } from "./target.ts";
import { skillPool, skillSchema } from "./watcher.ts";

/** `glyph` is the key of one of the caster's glyphs. `cast` sets them. */
const chosen = z.object({ caster: casterSchema, glyph: key });
type Chosen = z.output<typeof chosen>;
type News = Extract<Event, { kind: "glyph" }>["news"];

const GONE: Refusal = { reason: "That glyph is no longer standing.", rule: "IA-59" };
const FIRING_METRES = 3;
const shift = z._default(z.number().check(z.gte(-1e6), z.lte(1e6)), 0);

function glyphOf({ caster, glyph }: Chosen): Glyph {
  return caster.glyphs.find(({ key }) => key === glyph) as Glyph;
}

function telling(caster: Caster, glyph: Glyph, news: News, remains: Glyph | null): Change {
  const glyphs = caster.glyphs.flatMap((other) => (other === glyph ? (remains ?? []) : other));
  return amended(unchanged(caster), { glyphs }, { kind: "glyph", name: glyph.charge.name, news });
}

/** IA-R26 */
export function manaToDispel({ charge }: Glyph): number {
  return Math.ceil(charge.manaPaid / 2);
}

const triggerInput = z.extend(z.omit(aimSchema, { sight: true }), {
  ...chosen.shape,
  /** Moves the glyph by these metres, in place of meeting its trigger. */
  move: z.optional(z.object({ east: shift, north: shift, up: shift })),
});

// IA-R28: a spell that takes targets has only the one that set it off, who is listed first.
function aimOf(input: z.output<typeof triggerInput>): Aim {
  const targeted = glyphOf(input).charge.area?.shape === "targets";
  return { ...input, sight: "seen", targets: targeted ? input.targets.slice(0, 1) : input.targets };
}

/** Sets off a glyph, or moves it, which may. It fires with the figures that its maker had (IA-R31). */
export const triggerGlyph = defineProcedure({
  label: "Trigger a glyph",
  input: triggerInput,
  refusals: (input) =>
    glyphOf(input) ? [...aimRefusals(glyphOf(input).charge, aimOf(input)), ...roomRefusals(input.caster)] : [GONE],
  plan(input) {
    const { caster, move } = input;
    const glyph = glyphOf(input);
    const along = (axis: keyof Glyph["moved"]): number => glyph.moved[axis] + (move?.[axis] ?? 0);
    const moved = { east: along("east"), north: along("north"), up: along("up") };
    // Steps such as 0.1 do not add up exactly.
    const fires = !move || Math.hypot(moved.east, moved.north, moved.up) >= FIRING_METRES - 1e-9;
    const strike = fires ? planStrike(glyph.charge, aimOf(input)) : null;
    const change = strike
      ? starting(
          telling(caster, glyph, move ? "carried" : "fired", null),
          glyph.charge,
          strike.damage ? strike.names : [],
        )
      : telling(caster, glyph, "shifted", { ...glyph, moved });
    return { glyph, strike, events: change.events, spent: { caster: change.caster, manaPaid: 0, healthLost: 0 } };
  },
  preview({ glyph, strike }) {
    const outline = outlineOf(glyph.charge.area);
    // IA-61 and IA-63: the outline's origin is the glyph.
    return { fires: strike && figuresOf(strike), outline, facing: outline?.directional ? glyph.facing : null };
  },
  run({ strike, events, spent }, table: Table<Event>) {
    noteAll(events, table);
    return strike ? runStrike(strike, spent, table) : outcomeOf(spent, "none");
  },
  describe,
  measures: effectMeasures,
});

/** Tries to remove a glyph. The Mana is the dispeller's, and is typed in (IA-S3). */
export const dispelGlyph = defineProcedure({
  label: "Dispel a glyph",
  input: z.extend(chosen, { mana, means: z._default(z.enum(["dispel-arcane", "mundane"]), "dispel-arcane") }),
  refusals(input) {
    if (!glyphOf(input)) return [GONE];
    const reason = "No ordinary means disarms a glyph. Use Dispel Arcane, or set it off.";
    return input.means === "mundane" ? [{ reason, rule: "IA-58" }] : [];
  },
  plan(input) {
    const glyph = glyphOf(input);
    const needed = manaToDispel(glyph);
    const dispelled = input.mana >= needed;
    return {
      needed,
      dispelled,
      ...telling(input.caster, glyph, dispelled ? "dispelled" : "withstood", dispelled ? null : glyph),
    };
  },
  preview: ({ needed }) => ({ needed }),
  run: (plan, table: Table<Event>) => ({ ...apply(plan, table), dispelled: plan.dispelled }),
  describe,
  measures: { dispelled: chanceOf("Dispelled", ({ dispelled }: { dispelled: boolean }) => dispelled) },
});

/** Someone looks for a glyph, or tries to name its spell, against the DR that it was made with (IA-73). */
export const inspectGlyph = defineProcedure({
  label: "Inspect a glyph",
  input: z.extend(chosen, {
    purpose: z._default(z.enum(["spot", "identify"]), "spot"),
    uses: z._default(z.enum(["arcana", "perception"]), "arcana"),
    skill: z.prefault(skillSchema, {}),
    /** In plain view, so that spotting it takes no check. */
    obvious: z._default(z.boolean(), false),
  }),
  refusals(input) {
    if (!glyphOf(input)) return [GONE];
    const barred = input.purpose === "identify" && input.uses !== "arcana";
    return barred ? [{ reason: "Only Arcana can name a glyph's spell.", rule: "IA-72" }] : [];
  },
  plan(input) {
    const { name, saveDr: dr } = glyphOf(input).charge;
    const spotting = input.purpose === "spot";
    const pool = skillPool(input.skill);
    const check = spotting && input.obvious ? null : meets(pool, dr);
    return { name, dr, spotting, pool, check, label: input.uses === "arcana" ? "Arcana" : "Perception" };
  },
  preview: ({ dr, pool }) => ({ dr, dice: formatDice(pool) }),
  run({ name, spotting, check, label }, table: Table<Event>) {
    const found = !check || table.roll(check, label, "IA-73");
    table.note({ kind: "glyph", name, news: spotting ? (found ? "spotted" : "unnoticed") : found ? "read" : "unread" });
    return { found };
  },
  describe,
  measures: { found: chanceOf("Success", ({ found }: { found: boolean }) => found) },
});
