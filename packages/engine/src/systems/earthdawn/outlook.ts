import type { Outlook } from "../../core/system.ts";
import { armorRefusals } from "./effect.ts";
import { type Casting, freshRoute, methodRefusals } from "./methods.ts";
import { rawMagicOf } from "./raw-magic.ts";
import type { Sheet, Switches } from "./sheet.ts";
import type { Spell } from "./spell.ts";
import { LEVEL_BANDS, meanDamageOf, spellcastingOf } from "./spellcasting.ts";
import { chanceThat } from "./step-rolls.ts";
import { finite, loomOf, roundsToCast, threadFigureRefusals } from "./threads.ts";

const NO_ARMOR = { label: "Armor not known, so none counted", value: 0, rule: "ED-S7" };

/**
 * A matrix cast at the sheet's target, with the spell attuned beforehand. A matrix has no mishap of its own, so the risk
 * is that of casting raw instead, in the sheet's region.
 */
export function outlook(sheet: Sheet, spell: Spell, switches: Switches): Outlook {
  const casting: Casting = {
    ...sheet,
    spell,
    switches,
    method: "matrix",
    modifier: 0,
    onSelf: false,
    combat: true,
    rollEffect: true,
  };
  const route = freshRoute(casting, "matrix");
  const { step, difficulty, test, effect } = spellcastingOf(casting, route);
  const bands = LEVEL_BANDS.map((band, grade) => ({ ...band, chance: chanceThat(test, (rolled) => rolled === grade) }));
  const { horrorMark } = rawMagicOf(sheet.caster, spell.circle, sheet.region, switches.edition);
  const timed = threadFigureRefusals(casting, route).length === 0;
  return {
    bands,
    chance: chanceThat(test),
    cost: timed ? finite(roundsToCast(loomOf(casting, route), "best", route.missing)) : null,
    risk: horrorMark ? chanceThat(horrorMark.roll) : 0,
    effect: meanDamageOf(test, effect),
    modifiers: [
      ...difficulty.parts.map((part) => ({ ...part, label: `to reach (${part.label})` })),
      ...step.parts.map((part, index) => (index === 0 ? { ...part, leads: true } : part)),
      ...(armorRefusals(casting).length > 0 ? [NO_ARMOR] : []),
    ],
    refusals: methodRefusals(casting, route),
  };
}
