import * as z from "zod/mini";
import { defineView } from "../../core/system.ts";
import { outlineOf } from "./area.ts";
import { beginInput } from "./cast.ts";
import { casterSchema } from "./caster.ts";
import { chargeOf } from "./charge.ts";
import { savePool } from "./dice.ts";
import {
  damagePool,
  healthOf,
  isHindered,
  manaOf,
  maxHealthOf,
  maxManaOf,
  proficiencyOf,
  reachOf,
  saveDrOf,
} from "./figures.ts";
import { formatDice } from "./format.ts";
import { manaToDispel } from "./glyph.ts";
import { costOf, isOpen, ladderOf, rungOf } from "./payment.ts";
import { orderRefusals } from "./requirements.ts";
import { QUICK_RESTS, restDiceOf } from "./rest.ts";
import { glyphBars, provokes } from "./traits.ts";
import { SAVE_LABELS, SAVES } from "./vocabulary.ts";

/** Every derived figure on a caster's sheet. */
export const sheet = defineView({
  label: "Caster sheet",
  input: z.object({ caster: casterSchema }),
  of: ({ caster }) => ({
    mana: manaOf(caster),
    maxMana: maxManaOf(caster),
    health: healthOf(caster),
    maxHealth: maxHealthOf(caster),
    proficiency: proficiencyOf(caster),
    saveDr: saveDrOf(caster),
    partialFrom: saveDrOf(caster).total - proficiencyOf(caster),
    defaultDamage: formatDice(damagePool(caster, { scale: 1, extraDice: 0 })),
    saves: SAVES.map((save) => {
      const pool = savePool(caster.abilities, save);
      return { save, label: SAVE_LABELS[save], score: pool.score, dice: formatDice(pool) };
    }),
    hindered: isHindered(caster),
    quickRestsLeft: QUICK_RESTS - caster.quickRests,
    restDice: restDiceOf(caster),
    sustained: caster.running.find(({ charge }) => charge.concentration)?.charge.name ?? null,
    glyphs: caster.glyphs.map((glyph) => ({
      key: glyph.key,
      name: glyph.charge.name,
      dr: glyph.charge.saveDr,
      manaToDispel: manaToDispel(glyph),
      secondsLeft: glyph.secondsLeft,
    })),
  }),
});

/** A spell in one caster's hands: its dice, its reach and every way to pay. It answers even for a forbidden cast. */
export const quote = defineView({
  label: "A spell for this caster",
  input: beginInput,
  of(input) {
    const { caster, spell } = input;
    const payment = rungOf(input);
    const { damage, area, seconds, saveDr, proficiency } = chargeOf(input, payment.mana);
    return {
      cost: costOf(input),
      asksForMana: isOpen(spell),
      payment,
      ladder: ladderOf(input),
      damage: damage ? formatDice(damage) : null,
      saveDr,
      partialFrom: saveDr - proficiency,
      metres: reachOf(caster, spell),
      seconds,
      outline: outlineOf(area),
      mostTargets: area?.shape === "targets" ? area.count : null,
      provokes: provokes(spell),
      glyphBars: glyphBars(spell),
      refusals: orderRefusals(input),
    };
  },
});
