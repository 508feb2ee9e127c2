import { enlarged } from "./area.ts";
import type { Charge } from "./caster.ts";
import { damagePool, durationOf, proficiencyOf, saveDrOf } from "./figures.ts";
import { bought, type Purchase } from "./payment.ts";
import { arcanistLevel } from "./portal.ts";

/** Fixes a spell's figures for one casting: its caster's dice and DR, and whatever modifications add. */
export function chargeOf(purchase: Purchase, manaPaid: number): Charge {
  const { caster, spell, ownModifications, destination } = purchase;
  const { damage, save, area } = spell;
  const modifications = bought(purchase);
  const added = (field: "addsTargets" | "addsMetres" | "addsSeconds"): number =>
    modifications.reduce((all, modification) => all + (modification[field] ?? 0) * modification.times, 0);
  const duration = durationOf(caster, spell);
  const renewal = spell.modifications.find(({ atExpiry }) => atExpiry);

  const charge: Charge = {
    spellId: spell.id,
    name: spell.name,
    manaPaid,
    saveDr: saveDrOf(caster).total,
    proficiency: proficiencyOf(caster),
    disadvantage: ownModifications.filter(({ disadvantage }) => disadvantage).length,
    seconds: duration === null ? null : duration + added("addsSeconds"),
    concentration: spell.concentration,
    counter: spell.procedure === "counter",
  };
  if (damage) {
    const { reducedBy, lands, sustained } = damage;
    const { dice, bonus } = damagePool(caster, damage);
    const die = modifications.find(({ damageDie }) => damageDie)?.damageDie ?? 6;
    charge.damage = { reducedBy, lands, sustained, bonus, dice: dice.map((sides) => (sides === 6 ? die : sides)) };
  }
  if (save) charge.save = save;
  if (area) {
    const targets = ownModifications.reduce((all, { addsTargets }) => all + addsTargets, added("addsTargets"));
    charge.area = enlarged(area, targets, added("addsMetres"));
  }
  if (spell.procedure === "portal") charge.portal = { ...destination, level: arcanistLevel(caster) };
  if (renewal && duration) charge.renewal = { mana: renewal.mana, seconds: renewal.addsSeconds ?? duration };
  return charge;
}
