import * as z from "zod/mini";
import { defineView } from "../../core/system.ts";
import { caster, pageOf } from "./caster.ts";
import { boonsOf, degreeOdds, poolOf } from "./check.ts";
import { copyRefusals } from "./copy.ts";
import { hasFoci } from "./forms.ts";
import { spareDice } from "./metamagic.ts";
import { preparedGauge, preparingRefusals, swapGauge } from "./preparing.ts";
import { castingSkill } from "./prerequisites.ts";
import { inscribingRefusals, storyAgreed, workings } from "./spellbook.ts";
import { spellCheckOf } from "./sustain.ts";
import { switches } from "./switches.ts";
import { vesselGauges } from "./vessels.ts";
import { SLOTS } from "./vocabulary.ts";

/** Every derived figure that a caster's sheet shows. */
export const sheetFigures = defineView({
  label: "Caster sheet",
  input: z.object({ caster, switches }),
  of({ caster, switches }) {
    const foci = hasFoci(caster);
    return {
      /** For a mage, Arcane Erudition: a Specialty depends on the Working. */
      skill: castingSkill(caster, "logomancy", "erudition"),
      pool: poolOf(caster, foci),
      boons: boonsOf(caster, foci),
      spareDice: caster.method === "improvised" ? spareDice(caster, switches) : 0,
      strain: { used: caster.strain, total: caster.strainCap },
      prepared: preparedGauge(caster),
      swaps: swapGauge(caster),
      vessels: vesselGauges(caster),
      sustained: SLOTS.flatMap((slot) => {
        const held = caster[slot];
        if (!held) return [];
        const check = spellCheckOf(caster, held, switches);
        return [{ slot, id: held.id, name: held.name, check, odds: degreeOdds(check.throw) }];
      }),
    };
  },
});

/** For each of some Workings: its page in a mage's book, and what bars picking, copying or preparing it. */
export const shelf = defineView({
  label: "Spellbook",
  input: z.object({ caster, switches, spells: workings, story: storyAgreed }),
  of: ({ caster, spells, story }) =>
    spells.map((spell) => ({
      id: spell.id,
      page: pageOf(caster, spell.id) ?? null,
      refusals: {
        pick: inscribingRefusals(caster, spell, story, "AG-33"),
        copy: copyRefusals(caster, spell, story),
        prepare: preparingRefusals(caster, spell, story),
      },
    })),
});
