import type { Table } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import type { Backlash } from "./backlash.ts";
import { type BacklashPlan, suffer } from "./backlash.ts";
import { castingCheck } from "./cast-preview.ts";
import type { Check } from "./check.ts";
import { attemptOf, type Ritual } from "./circle.ts";
import { degreeRoll } from "./dice.ts";
import type { AgateEvent } from "./log.ts";
import type { MageSkill } from "./prerequisites.ts";
import { CATASTROPHE, ENDINGS, type Ending, SETBACK, SUCCESS, strainAfter, TRIUMPH } from "./strain.ts";
import type { Switches } from "./switches.ts";
import { settle, type Tactics, type Trial, trialOf } from "./trial.ts";
import { type Degree, FACET_LABELS, FACETS } from "./vocabulary.ts";

export interface VoicePlan {
  check: Check;
  /** Whether Skill Rank meets the Difficulty (AG-84). */
  mastery: boolean;
  trial: Trial;
  /** The Facet's place in `FACETS`. */
  facet: number;
  /** By the Circle's Hindrances. */
  rolls: Roll<Degree>[];
  /** By ending. */
  banks: number[];
  events: (AgateEvent | null)[];
}

/** What a Voice settles for one interval only. */
export interface Call {
  degree?: Degree | undefined;
  skill?: MageSkill | undefined;
}

function bankedBy(ending: Ending, mastery: boolean): number {
  if (ending === TRIUMPH) return mastery ? 3 : 2;
  if (ending === SUCCESS) return mastery ? 2 : 1;
  return 0;
}

export function planVoices(
  ritual: Ritual,
  switches: Switches,
  tactics?: Tactics,
  calls: readonly Call[] = [],
): VoicePlan[] {
  const { voices, hindrances, difficulty } = ritual.circle;
  return voices.map((voice, index) => {
    const { facet } = voice;
    const attempt = { ...attemptOf(ritual, voice), skill: calls[index]?.skill ?? voice.skill, switches };
    const { name } = attempt.caster;
    const checks = Array.from({ length: Math.max(voices.length, hindrances) + 1 }, (_, count) =>
      castingCheck(attempt, undefined, count),
    );
    const check = checks[hindrances] as Check;
    const mastery = check.skill.value >= difficulty;
    const banks = ENDINGS.map((ending) => bankedBy(ending, mastery));
    const trial = trialOf(attempt.caster, check, {
      label: `${name}, for ${FACET_LABELS[facet]}`,
      degree: calls[index]?.degree,
      tactics,
      setback: {
        paid: "Nothing banked, and no harm",
        unpaid: "Every Voice takes a Hindrance next interval",
        rule: "AG-85",
      },
      catastrophe: { paid: "Nothing banked, and no Backlash", unpaid: "Backlash on the whole Circle", rule: "AG-87" },
    });
    const events = banks.map((cohesion, ending): AgateEvent | null => {
      if (ending === SETBACK.index) return { kind: "hindered", name };
      return cohesion > 0 ? { kind: "banked", name, facet, cohesion, mastery } : null;
    });
    return {
      check,
      mastery,
      trial,
      facet: FACETS.indexOf(facet),
      rolls: checks.map((each) => degreeRoll(each.throw)),
      banks,
      events,
    };
  });
}

/** The running figures of a Circle, which `singInterval` changes in place so that a forecast allocates nothing. */
export interface Progress {
  /** In the order of `FACETS`. */
  cohesion: number[];
  hindrances: number;
  /** By Voice. */
  strain: number[];
  endings: Ending[];
  /** Counts since the start. */
  catastrophes: number;
  unpaidCatastrophes: number;
  backlashes: Backlash[];
}

export function progressOf({ circle }: Ritual, voices: readonly VoicePlan[]): Progress {
  const { dice, range, target, speed, duration } = circle.cohesion;
  const strain = voices.map(({ trial }) => trial.strain);
  return {
    cohesion: [dice, range, target, speed, duration],
    hindrances: circle.hindrances,
    strain,
    endings: [],
    catastrophes: 0,
    unpaidCatastrophes: 0,
    backlashes: [],
  };
}

/** One interval: every Voice makes their check. Without a `backlash`, unpaid Catastrophes are only counted. */
export function singInterval(
  voices: readonly VoicePlan[],
  progress: Progress,
  backlash: BacklashPlan | null,
  table: Table<AgateEvent>,
): void {
  const { cohesion, strain, endings, hindrances } = progress;
  progress.hindrances = 0;
  for (let index = 0; index < voices.length; index++) {
    const { trial, rolls, banks, events, facet } = voices[index] as VoicePlan;
    const carried = strain[index] as number;
    const ending = settle(trial, table, rolls[hindrances], carried);
    endings[index] = ending;
    strain[index] = strainAfter(ending, carried, trial.cap);
    (cohesion[facet] as number) += banks[ending.index] as number;
    const event = events[ending.index];
    if (event) table.note(event);
    if (ending === SETBACK) progress.hindrances++;
    if (ending.degree === "catastrophe") progress.catastrophes++;
    if (ending !== CATASTROPHE) continue;
    progress.unpaidCatastrophes++;
    if (backlash) progress.backlashes.push(suffer(backlash, table));
  }
}
