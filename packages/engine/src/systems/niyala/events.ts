import type { Line, Table } from "../../core/procedure.ts";
import { counted } from "../../core/wording.ts";
import { signed } from "./form.ts";
import { clockText, spanText } from "./time.ts";

const BREAKS = {
  "reactive-spell": ["A Reactive spell", "NI-16"],
  "active-defence": ["An Active Defence", "NI-17"],
  stunned: ["Being Stunned", "NI-18"],
  "another-spell": ["Casting another spell", "NI-19"],
  damage: ["The damage", "NI-20"],
  death: ["Death", "NI-50"],
} as const;
export type Break = keyof typeof BREAKS;

const ENDINGS = {
  expired: ["reaches the end of its duration", "NI-R24"],
  cancelled: ["is cancelled with a Concentrate action", "NI-31"],
  dispelled: ["is dispelled", "NI-31"],
  "own-rule": ["ends by its own rule", "NI-31"],
  dismissed: ["is dismissed as a free action", "NI-98"],
  broken: ["ends with the caster's concentration", "NI-101"],
  spent: ["is spent", "NI-96"],
} as const;
export type Ending = keyof typeof ENDINGS;

interface Facts {
  concentrated: { form: string; done: number; needed: number };
  broken: { cause: Break };
  held: object;
  unbothered: object;
  abandoned: { form: string };
  failed: { form: string; critical: boolean };
  "turned-critical": object;
  critical: object;
  consumed: { materials: string[] };
  paid: { cost: number; tally: number; threshold: number; rule: string };
  missed: { form: string; kept: boolean };
  resisted: { form: string };
  effect: { form: string; affected: number; subjects: number };
  methodical: object;
  tweaked: { tweak: string };
  started: { form: string; seconds: number; maintained: boolean };
  charged: { form: string; carrier: string; seconds: number };
  recharged: { form: string };
  renewed: { form: string; seconds: number };
  controlled: { form: string };
  ended: { form: string; how: Ending };
  echo: { form: string; hours: number };
  afflicted: { on: string; discipline: boolean; multiplier: number; penalty: number };
  unstable: object;
  field: { metres: number };
  hurt: { damage: number; hp: number; burn: boolean };
  exploded: { dice: number };
  tallied: { by: "day" | "ritual" | "hand"; from: number; to: number };
  cleared: object;
  drawbacks: { rituals: number; until: number };
  "drawbacks-over": { rituals: number };
  waited: { seconds: number; clock: number };
  halted: { renewals: number };
  attuned: { conduit: string; success: boolean };
  displaced: { conduit: string; name: string };
  learnt: { skill: string; level: number; theory: boolean };
  recognised: { observer: string; success: boolean; loud: boolean };
  sensed: { observer: string; success: boolean; obvious: boolean };
}

export type NiyalaEvent = { [Type in keyof Facts]: { type: Type } & Facts[Type] }[keyof Facts];
export type NiyalaTable = Table<NiyalaEvent>;
/** All that a change of state needs when it rolls nothing, so that a plan can make it ahead of time. */
export type Log = Pick<NiyalaTable, "note">;

const TALLIED = {
  day: ["With the new day", "NI-51"],
  ritual: ["With the ritual", "NI-52"],
  hand: ["By hand", "NI-33"],
} as const;

const LINES: { [Type in keyof Facts]: (facts: Facts[Type]) => readonly [text: string, rule: string] } = {
  concentrated: ({ form, done, needed }) => [
    `Concentrating on ${form}: ${done} of ${counted(needed, "manoeuvre")} done.`,
    "NI-03",
  ],
  broken: ({ cause }) => [`${BREAKS[cause][0]} breaks concentration.`, BREAKS[cause][1]],
  held: () => ["Concentration holds.", "NI-20"],
  unbothered: () => ["There is no concentration to break.", "NI-15"],
  abandoned: ({ form }) => [`The cast of ${form} is lost. It costs nothing, and must start afresh.`, "NI-R6"],
  failed: ({ form, critical }) => (critical ? [`${form} fails critically.`, "NI-P3"] : [`${form} fails.`, "NI-04"]),
  "turned-critical": () => ["Unstable Magery turns the failure critical.", "NI-46"],
  critical: () => ["It is a critical success, which brings nothing extra.", "NI-R4"],
  consumed: ({ materials }) => [`Used up: ${materials.join(", ")}.`, "NI-93"],
  paid: ({ cost, tally, threshold, rule }) => [
    `${cost} Feedback takes the Tally to ${tally}, ${tally > threshold ? `${tally - threshold} over` : "within"} the Threshold of ${threshold}.`,
    rule,
  ],
  missed: ({ form, kept }) =>
    kept ? [`The attack misses, and ${form} stays charged.`, "NI-96"] : [`${form} misses.`, "NI-P1"],
  resisted: ({ form }) => [`${form} is resisted.`, "NI-12"],
  effect: ({ form, affected, subjects }) => [
    `${form} takes effect${subjects > 1 ? ` on ${affected} of ${subjects} subjects` : ""}.`,
    "NI-05",
  ],
  methodical: () => ["Cast methodically, it works a little better, as the GM describes.", "NI-64"],
  tweaked: ({ tweak }) => [`The GM decides what the ${tweak} tweak does.`, "NI-S6"],
  started: ({ form, seconds, maintained }) =>
    maintained
      ? [`${form} runs for ${spanText(seconds)}, giving −2 on magical actions.`, "NI-32"]
      : [`${form} runs by itself for ${spanText(seconds)}.`, "NI-69"],
  charged: ({ form, carrier, seconds }) => [
    `${form} waits on the caster's ${carrier} for ${spanText(seconds)}, or until it is used.`,
    "NI-96",
  ],
  recharged: ({ form }) => [`${form} returns as the caster's next turn starts.`, "NI-71"],
  renewed: ({ form, seconds }) => [`${form} is maintained for a further ${spanText(seconds)}.`, "NI-29"],
  controlled: ({ form }) => [`A Concentrate action puts ${form} to use.`, "NI-102"],
  ended: ({ form, how }) => [`${form} ${ENDINGS[how][0]}.`, ENDINGS[how][1]],
  echo: ({ form, hours }) => [`${form} leaves an echo for ${counted(hours, "hour")}.`, "NI-26"],
  afflicted: ({ on, discipline, multiplier, penalty }) => [
    `Calamity: until the Tally is 0, ${discipline ? `every ${on} spell` : on} costs ×${multiplier}${penalty > 0 ? ` and is cast at −${penalty}` : ""}.`,
    discipline ? "NI-41" : "NI-38",
  ],
  unstable: () => ["The caster has Unstable Magery: any failed cast may turn critical.", "NI-45"],
  field: ({ metres }) => [`An Unstable Mana field reaches ${metres} m around the caster.`, "NI-47"],
  hurt: ({ damage, hp, burn }) => [
    `The caster takes ${damage} ${burn ? "burn damage, past any DR," : "damage"} and is at ${hp < 0 ? signed(hp) : hp} HP.`,
    burn ? "NI-49" : "NI-20",
  ],
  exploded: ({ dice }) => [`The caster dies and explodes for ${dice}d6. The GM decides how far it reaches.`, "NI-50"],
  tallied: ({ by, from, to }) => [`${TALLIED[by][0]}, the Tally goes from ${from} to ${to}.`, TALLIED[by][1]],
  cleared: () => ["With the Tally at 0, every calamity ends.", "NI-36"],
  drawbacks: ({ rituals, until }) => [
    `The caster is at −${5 * rituals} to resist magic and −${2 * rituals} on all skills, and spells cost ×5. This ritual wears off on ${clockText(until)}.`,
    "NI-56",
  ],
  "drawbacks-over": ({ rituals }) => [`The drawbacks of ${counted(rituals, "ritual")} wear off.`, "NI-56"],
  waited: ({ seconds, clock }) => [`After ${spanText(seconds)}, it is ${clockText(clock)}.`, "NI-S4"],
  halted: ({ renewals }) => [`The clock stops early, after ${renewals} renewals. Advance it again to go on.`, "NI-29"],
  attuned: ({ conduit, success }) =>
    success ? [`${conduit} is attuned.`, "NI-76"] : [`${conduit} is not attuned. The caster may try again.`, "NI-R30"],
  displaced: ({ conduit, name }) => [`${name} is no longer attuned to ${conduit}.`, "NI-75"],
  learnt: ({ skill, level, theory }) =>
    theory
      ? [`${skill} is learnt at ${signed(level)}, as theory that the character cannot cast.`, "NI-77"]
      : [`${skill} is learnt at ${signed(level)}.`, "NI-82"],
  recognised: ({ observer, success, loud }) => [
    `${observer} ${success ? "knows it for spellcasting" : "sees only someone concentrating"}.`,
    loud ? "NI-60" : "NI-09",
  ],
  sensed: ({ observer, success, obvious }) =>
    obvious
      ? [`${observer} notices the effect with no roll.`, "NI-21"]
      : [`${observer} ${success ? "senses that magic is present, and no more" : "senses nothing"}.`, "NI-22"],
};

export function describe(event: NiyalaEvent): Line {
  const [text, rule] = LINES[event.type](event as never);
  return { text, rule };
}
