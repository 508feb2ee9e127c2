import * as z from "zod/mini";
import { text, whole } from "../../core/fields.ts";
import { type Itemised, itemise, type Part } from "../../core/procedure.ts";
import { consecutive, type Dice, defineRoll, handfulOf, type Roll } from "../../core/roll.ts";
import { MOST, score, susceptibilityFields } from "./caster.ts";
import { tabled } from "./dice.ts";
import type { NiyalaTable } from "./events.ts";
import type { Form } from "./spell.ts";
import { marginOf, passes, rollText, THREE_DICE, verdictOf } from "./success.ts";

/** Someone that a spell is cast on. */
export const subjectSchema = z.object({
  name: z._default(text(120), "Subject"),
  /** Their score in whatever the form is resisted by. */
  resistance: z._default(score, 10),
  ...susceptibilityFields,
  /** Rituals whose drawbacks are still on them. */
  rituals: z._default(whole(0, MOST.rituals), 0),
  /** The Rule of 16 protects only the living. */
  living: z._default(z.boolean(), true),
  /** A willing subject does not roll. */
  willing: z._default(z.boolean(), false),
});
export type Subject = z.output<typeof subjectSchema>;

/** What weakens any roll to resist magic. */
export function weaknesses(who: Pick<Subject, "susceptibility" | "selaphae" | "rituals">): Part[] {
  return [
    { label: "Magic Susceptibility", value: 0 - Math.max(who.susceptibility, who.selaphae ? 1 : 0), rule: "NI-13" },
    { label: "After the ritual", value: 0 - 5 * who.rituals, rule: "NI-53" },
  ];
}

/** A subject who will roll to resist. */
export interface Resister {
  name: string;
  living: boolean;
  target: Itemised;
}

export function resistersOf(
  subjects: readonly Subject[],
  resistedBy: Form["resistedBy"] | null,
  pronounced: boolean,
): Resister[] {
  if (!resistedBy) return [];
  return subjects
    .filter(({ willing }) => !willing)
    .map((subject) => ({
      name: subject.name,
      living: subject.living,
      target: itemise([
        { label: resistedBy.trait, value: subject.resistance, rule: "NI-11" },
        { label: "The form's modifier", value: resistedBy.modifier, rule: "NI-11" },
        { label: "Pronounced casting", value: pronounced ? 2 : 0, rule: "NI-60" },
        ...weaknesses(subject),
      ]),
    }));
}

/** One throw of the dice by one or more resisters, read as the number who resist. */
export interface Contest {
  label: string;
  rule: string;
  roll: Roll<number>;
}

interface Rival {
  name: string;
  target: number;
  /** The caster's margin against this subject. */
  margin: number;
}

/** NI-12, NI-R7 */
function resists(total: number, { target, margin }: Rival): boolean {
  return passes(verdictOf(total, target)) && marginOf(total, target) >= margin;
}

function threeFaces(dice: Dice): number {
  return dice.face(6) + dice.face(6) + dice.face(6);
}

function countChances(rivals: readonly Rival[]): Float64Array {
  const { values, chances } = THREE_DICE.distribution();
  const counts = new Float64Array(rivals.length + 1);
  counts[0] = 1;
  for (const rival of rivals) {
    let holds = 0;
    let yields = 0;
    for (let index = 0; index < values.length; index++) {
      if (resists(values[index] as number, rival)) holds += chances[index] as number;
      else yields += chances[index] as number;
    }
    for (let count = rivals.length; count >= 0; count--) {
      counts[count] = (counts[count] as number) * yields + (count > 0 ? (counts[count - 1] as number) * holds : 0);
    }
  }
  return counts;
}

function contestText(total: number, rival: Rival): string {
  const result = resists(total, rival) ? "resists" : "is affected";
  return `${rollText(total, rival.target)}. Against the caster's margin of ${rival.margin}, ${rival.name} ${result}.`;
}

function resistanceRoll(rivals: readonly Rival[]): Roll<number> {
  const [only] = rivals;
  if (only && rivals.length === 1) {
    return tabled(
      3,
      (total) => Number(resists(total, only)),
      (total) => contestText(total, only),
    );
  }
  const handful = handfulOf(3 * rivals.length, 6);
  return defineRoll(
    (dice) => {
      let count = 0;
      dice.gather(handful);
      for (let index = 0; index < rivals.length; index++) {
        if (resists(threeFaces(dice), rivals[index] as Rival)) count++;
      }
      return count;
    },
    () => consecutive(0, countChances(rivals)),
    (dice) => rivals.map((rival) => contestText(threeFaces(dice), rival)).join(" "),
  );
}

// Each roll of its own doubles the branches, so a crowd throws together and is read as one count.
const MOST_APART = 4;

/** The rolls to resist a spell that was cast at `skill` with `margin`. */
export function contestsOf(
  resisters: readonly Resister[],
  skill: number,
  margin: number,
  ruleOf16: boolean,
): Contest[] {
  const rivals = resisters.map(({ name, living, target }): Rival => {
    const capped = ruleOf16 && living ? Math.max(0, skill - Math.max(16, target.total)) : 0; // NI-P4
    return { name, target: target.total, margin: Math.max(0, margin - capped) };
  });
  return (rivals.length > MOST_APART ? [rivals] : rivals.map((rival) => [rival])).map((group) => ({
    label: group.length > 1 ? "Resistance (three dice for each subject, in order)" : `Resistance (${group[0]?.name})`,
    rule: group.some((rival) => rival.margin < margin) ? "NI-H1" : "NI-12",
    roll: resistanceRoll(group),
  }));
}

export function countResisting(contests: readonly Contest[], table: NiyalaTable): number {
  let count = 0;
  for (let index = 0; index < contests.length; index++) {
    const { roll, label, rule } = contests[index] as Contest;
    count += table.roll(roll, label, rule);
  }
  return count;
}
