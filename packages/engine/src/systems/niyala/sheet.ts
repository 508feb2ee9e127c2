import * as z from "zod/mini";
import { itemise } from "../../core/procedure.ts";
import { defineView } from "../../core/system.ts";
import { explosionDice } from "./calamity.ts";
import { activeRituals, sheetFields } from "./caster.ts";
import { concentrationTarget, isConcentrating } from "./concentration.ts";
import { gaugeOf, paymentOf, RITUAL_MULTIPLIER, upkeepOf } from "./feedback.ts";
import { spellcasterCost } from "./learning.ts";
import { baseSkill, tweakSlots } from "./levels.ts";
import { untilNewDay } from "./recovery.ts";
import { weaknesses } from "./resistance.ts";
import { feedback, isMaintained } from "./running.ts";
import { burdens } from "./skill.ts";
import { clockText } from "./time.ts";
import { DISCIPLINE_LABELS, DISCIPLINES } from "./vocabulary.ts";

/** Every figure that a caster's sheet shows and does not store. Spans of time are in seconds. */
export const sheet = defineView({
  label: "Caster sheet",
  input: z.object(sheetFields),
  of({ caster, switches }) {
    const { clock, tally, threshold, recovery, calamities } = caster;
    const rituals = activeRituals(caster);
    const changing = ({ value }: { value: number }): boolean => value !== 0;
    return {
      time: clockText(clock),
      untilNewDay: untilNewDay(caster),
      hp: caster.maxHp - caster.injury,
      baseSkill: baseSkill(caster),
      /** What weighs on every cast. */
      castingModifier: itemise(burdens(caster).filter(changing)),
      resistanceModifier: itemise(weaknesses({ ...caster, rituals }).filter(changing)),
      /** The roll to keep concentrating through damage, while there is concentration to keep. */
      concentration: isConcentrating(caster) ? concentrationTarget(caster) : null,
      spellcasterCost: spellcasterCost(caster),
      disciplines: caster.disciplines.length > 0 ? caster.disciplines : [...DISCIPLINES],
      spells: caster.spells.map((spell) => ({ ...spell, slots: tweakSlots(spell.level) })),
      feedback: {
        headroom: Math.max(0, threshold - tally),
        over: Math.max(0, tally - threshold),
        /** New days until recovery alone brings the Tally to 0, or null if it never will. */
        daysToClear: tally === 0 ? 0 : recovery === 0 ? null : Math.ceil(tally / recovery),
        explosionDice: explosionDice(tally),
      },
      /** Each standing calamity by itself. A spell's and its discipline's add their steps and their penalties. */
      calamities: [
        ...calamities.disciplines.map((each) => ({ ...each, name: DISCIPLINE_LABELS[each.discipline], rule: "NI-41" })),
        ...calamities.spells.map((each) => ({ ...each, rule: "NI-38" })),
      ].map(({ name, results, penalty, rule }) => ({ on: name, multiplier: 1 + results, penalty: 0 - penalty, rule })),
      rituals: {
        count: rituals,
        costMultiplier: rituals > 0 ? RITUAL_MULTIPLIER : 1,
        remaining: caster.rituals.filter((endsAt) => endsAt > clock).map((endsAt) => endsAt - clock),
      },
      running: caster.running.map((running) => {
        const cost = running.renewable || running.charge?.repeating ? upkeepOf(caster, running) : null;
        return {
          ...running,
          remaining: Math.max(0, running.endsAt - clock),
          due: running.renewable && running.endsAt <= clock,
          maintained: isMaintained(running),
          /** What maintaining or repeating it would cost now, and what that would risk. */
          renewal: cost && { cost, gauge: gaugeOf(paymentOf(caster, cost.total, switches)) },
        };
      }),
      echoes: caster.echoes
        .filter(({ fadesAt }) => fadesAt > clock)
        .map((echo) => ({ ...echo, remaining: echo.fadesAt - clock })),
    };
  },
});

/** Where a payment of any size would leave the Tally, and the chance of each calamity. */
export const gauge = defineView({
  label: "Feedback gauge",
  input: z.object({ ...sheetFields, cost: feedback }),
  of: ({ caster, cost, switches }) => gaugeOf(paymentOf(caster, cost, switches)),
});
