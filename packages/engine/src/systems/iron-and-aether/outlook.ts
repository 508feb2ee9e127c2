import { branches } from "../../core/branches.ts";
import { parse } from "../../core/errors.ts";
import { type AmountSummary, type CategorySummary, share } from "../../core/measures.ts";
import type { Outlook } from "../../core/system.ts";
import { tallyOf } from "../../core/tally.ts";
import { type CastInput, castRefusals, planCast, runCast } from "./cast.ts";
import type { Caster } from "./caster.ts";
import { saveDrOf } from "./figures.ts";
import type { Order } from "./order.ts";
import { orderSchema, type Switches } from "./order.ts";
import { effectMeasures, type Result } from "./outcome.ts";
import { isOpen } from "./payment.ts";
import type { Spell } from "./spell.ts";
import { type Aim, aimSchema } from "./target.ts";

let plainWay: (Order & Aim) | undefined;

/** A cast at its usual speed and least cost, on one average creature with no defences, which any damage reaches. */
export function outlook({ caster }: { caster: Caster }, spell: Spell, switches: Switches): Outlook {
  plainWay ??= { ...parse(orderSchema, {}), ...parse(aimSchema, { contact: true }) };
  const figures = { mana: spell.mana.cost ?? 0, seconds: spell.time?.seconds ?? 0 };
  const input: CastInput = { ...plainWay, ...figures, caster, spell, switches, enemyInMelee: false };
  const plan = planCast(input);
  const tally = tallyOf({ result: effectMeasures.result, damage: effectMeasures.damage });
  branches((table) => runCast(plan, table), tally.add);
  const { result, damage } = tally.summaries() as { result: CategorySummary<Result>; damage: AmountSummary };
  const { misfire, astray, none, some, full } = result.chances;
  return {
    bands: result.bands,
    chance: share(some + full, misfire + astray + none),
    cost: isOpen(spell) ? null : plan.rung.mana,
    risk: misfire,
    effect: spell.damage ? damage.mean : null,
    modifiers: spell.save ? saveDrOf(caster).parts : [],
    refusals: castRefusals(input),
  };
}
