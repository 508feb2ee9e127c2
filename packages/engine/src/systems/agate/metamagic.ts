import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Refusal } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { counted } from "../../core/wording.ts";
import type { Caster } from "./caster.ts";
import { boonsOf, poolOf } from "./check.ts";
import { hasFoci } from "./forms.ts";
import { type ByFacet, type Shape, totalOf } from "./shape.ts";
import type { Switches } from "./switches.ts";
import { RANGE_LADDER, SPEED_LABELS } from "./vocabulary.ts";

export function facetCounts(
  most: number,
): z.ZodMiniObject<Record<keyof ByFacet, z.ZodMiniDefault<z.ZodMiniNumber<number>>>> {
  const count = z._default(whole(0, most), 0);
  return z.object({ dice: count, range: count, target: count, speed: count, duration: count });
}

/** How often each enhancement is taken. `sacrifice` dice pay for one each, and raised Difficulty for the rest. */
export const metamagic = z.prefault(z.extend(facetCounts(100), { sacrifice: z._default(whole(0, 100), 0) }), {});
export type Metamagic = z.output<typeof metamagic>;

/** AG-R9: 1 Difficulty for every two enhancements, or part, that no die paid for. */
export function raiseOf(picks: Metamagic): number {
  return Math.ceil(Math.max(0, totalOf(picks) - picks.sacrifice) / 2);
}

/** The most dice that a sorcerer may give up (AG-R8). */
export function spareDice(caster: Caster, { sacrifice }: Switches): number {
  const foci = hasFoci(caster);
  const allButOne = poolOf(caster, foci).total - 1;
  return sacrifice === "any" ? allButOne : Math.min(allButOne, boonsOf(caster, foci));
}

export function diceRefusals({ pool }: Shape, added: number): Refusal[] {
  if (added === 0) return [];
  if (!pool) return [{ reason: "There is no Damage or Healing Table to add a die to.", rule: "AG-R10" }];
  return refuseIf(pool.dice + added > LIMITS.dice, "AG-22", `Grimoire rolls pools of at most ${LIMITS.dice} dice.`);
}

function enhancementRefusals(shape: Shape, { dice, range, target, speed, duration }: ByFacet): Refusal[] {
  const quickenable = shape.speed === "standard";
  const focused = shape.slot === "focus";
  return [
    ...diceRefusals(shape, dice),
    ...refuseIf(
      shape.rangeStep + range >= RANGE_LADDER.length,
      "AG-24",
      "Metamagic reaches 10 km at most. Any further takes a Circle, Sympathetic Casting or Divine Intervention.",
    ),
    ...refuseIf(target > 1, "AG-26", "Metamagic adds one target or Zone, once. A Circle can add more."),
    ...refuseIf(
      speed > 0 && !quickenable,
      "AG-28",
      `Only a Standard Action can be quickened, and this cast is a ${SPEED_LABELS[shape.speed]} Action.`,
    ),
    ...refuseIf(speed > 1 && quickenable, "AG-28", "Quickening a second time would change nothing."),
    ...refuseIf(duration > 0 && !focused, "AG-R10", "This Working has no Focus to turn into Concentration."),
    ...refuseIf(duration > 1 && focused, "AG-R10", "Focus can be turned into Concentration only once."),
  ];
}

function sacrificeRefusals(caster: Caster, picks: Metamagic, switches: Switches): Refusal[] {
  const { sacrifice } = picks;
  if (sacrifice > totalOf(picks)) {
    return [{ reason: "More dice are sacrificed than there are enhancements to pay for.", rule: "AG-18" }];
  }
  if (sacrifice <= spareDice(caster, switches)) return [];
  const foci = hasFoci(caster);
  const boons = boonsOf(caster, foci);
  return switches.sacrifice === "boons" && sacrifice > boons
    ? [
        {
          reason: `Only Boons can be sacrificed, and ${caster.name} has ${counted(boons, "Boon")}. Raise the Difficulty instead.`,
          rule: "AG-R8",
        },
      ]
    : [{ reason: "The last die cannot be sacrificed. Raise the Difficulty instead.", rule: "AG-19" }];
}

export function metamagicRefusals(caster: Caster, shape: Shape, picks: Metamagic, switches: Switches): Refusal[] {
  if (totalOf(picks) + picks.sacrifice === 0) return [];
  if (caster.method !== "improvised") return [{ reason: "Only Improvised casts can use Metamagic.", rule: "AG-17" }];
  return [...enhancementRefusals(shape, picks), ...sacrificeRefusals(caster, picks, switches)];
}
