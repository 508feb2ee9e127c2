import type { Roll } from "../../core/roll.ts";
import { percent } from "../../core/sums.ts";
import { type Area, shifted } from "./area.ts";
import { backlashRoll } from "./backlash.ts";
import type { CastInput } from "./cast-plan.ts";
import type { Caster } from "./caster.ts";
import type { Event } from "./events.ts";
import { exhaustionOf } from "./price.ts";
import { type EffectRoll, effectOf, effectRolls } from "./spell-dice.ts";
import { backlashChance, type Rank, resultAt } from "./tiers.ts";
import { epLeft, exhaust, hpLeft } from "./tracks.ts";
import type { Result } from "./vocabulary.ts";

export interface CastOutcome {
  caster: Caster;
  area: Area;
  rolled: Result;
  result: Result;
  pushed: boolean;
  exhaustion: number;
  epLeft: number;
  hpLeft: number;
  /** To overflow, the spell's own dice and the burn. */
  hpLost: number;
  backlash: boolean;
  wildEffect: boolean;
}

/** One way for a cast to end, worked out as far as it can be without dice. */
export interface Ending {
  events: Event[];
  effects: EffectRoll[];
  backlash: Roll<boolean>;
  /** The spell's own further check after backlash. */
  onBacklash: Roll<boolean> | null;
  accumulation: Event | null;
  /** The outcome if nothing more befalls the caster. */
  outcome: CastOutcome;
}

export function endingOf(input: CastInput, rolled: Rank, rank: Rank): Ending {
  const { spell } = input;
  const result = resultAt(rank);
  const pushed = rank > rolled;
  const exhaustion = exhaustionOf(input, rank, pushed);
  const { text = null, dice } = effectOf(spell, result);
  const events: Event[] = [{ kind: "result", spell: spell.name, result, text }];
  const log = { note: (event: Event) => void events.push(event) };
  const caster = exhaust(input.caster, exhaustion.total, exhaustion.parts[0]?.rule ?? "AF-13", log);
  const area = shifted(input.area, rank);
  const hp = hpLeft(caster);
  const further = rank > 0 ? spell.onBacklash : undefined;
  return {
    events,
    effects: effectRolls(dice, input.conditionsHold),
    backlash: backlashRoll(backlashChance(input.caster.path, result, pushed)),
    onBacklash: further ? percent(further.chance, further.text, "nothing more happens") : null,
    accumulation: rank > 0 ? { kind: "balance", by: rank, balance: area.balance, rule: "AF-15" } : null,
    outcome: {
      caster,
      area,
      rolled: resultAt(rolled),
      result,
      pushed,
      exhaustion: exhaustion.total,
      epLeft: epLeft(caster),
      hpLeft: hp,
      hpLost: hpLeft(input.caster) - hp,
      backlash: false,
      wildEffect: false,
    },
  };
}
