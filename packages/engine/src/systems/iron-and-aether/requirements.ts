import type { Refusal } from "../../core/procedure.ts";
import { type Caster, MOST_KEPT } from "./caster.ts";
import { isHindered } from "./figures.ts";
import { type Purchase, paymentRefusals } from "./payment.ts";
import { glyphBars } from "./traits.ts";

function bodyRefusals({ caster, spell, mana }: Purchase): Refusal[] {
  const { name, canGesture, canSound, waived } = caster;
  const listed = spell.mana.cost ?? mana ?? 0;
  const refusals: Refusal[] = [];
  if (!canGesture && !waived.includes("gestures")) {
    refusals.push({ reason: `${name} cannot gesture, and has no feature that waives it.`, rule: "IA-03" });
  }
  if (!canSound && !waived.includes("sound")) {
    refusals.push({ reason: `${name} cannot make a sound, and has no feature that waives it.`, rule: "IA-04" });
  }
  if (isHindered(caster) && listed > 1) {
    const reason = `Hindering armor or a Medium or Large shield allows only spells listed at 1 Mana or less, and ${spell.name} is ${listed}. Take it off, or ask the GM to waive the limit.`;
    refusals.push({ reason, rule: "IA-06" });
  }
  return refusals;
}

function trapRefusals({ caster, spell, glyph }: Purchase): Refusal[] {
  if (!glyph) return [];
  const refusals = glyphBars(spell);
  if (glyph.centimetres < 15 || glyph.centimetres > 100) {
    refusals.push({ reason: "A glyph is from 15 cm to 1 m across.", rule: "IA-57" });
  }
  if (!glyph.touchable) {
    refusals.push({ reason: "A glyph needs a surface or small object within your touch.", rule: "IA-65" });
  }
  if (caster.glyphs.length >= MOST_KEPT) {
    refusals.push({ reason: `A sheet holds ${MOST_KEPT} glyphs. Clear one first.`, rule: "IA-69" });
  }
  return refusals;
}

export function roomRefusals({ running }: Caster): Refusal[] {
  if (running.length < MOST_KEPT) return [];
  return [{ reason: `A sheet holds ${MOST_KEPT} running spells. End one first.`, rule: "IA-38" }];
}

/** All that can forbid a cast, wherever it is aimed. */
export function orderRefusals(purchase: Purchase): Refusal[] {
  return [
    ...bodyRefusals(purchase),
    ...paymentRefusals(purchase),
    ...trapRefusals(purchase),
    ...roomRefusals(purchase.caster),
  ];
}
