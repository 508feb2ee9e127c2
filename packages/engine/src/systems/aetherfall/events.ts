import { line } from "../../core/log.ts";
import type { Line, Table } from "../../core/procedure.ts";
import { counted } from "../../core/wording.ts";
import { minutesText, RESULT_LABELS, type Result, type School, signed } from "./vocabulary.ts";
import { PERMANENT, symptomOf, wildEffectAt } from "./wild-effects.ts";

/** A fact for the log. */
export type Event =
  | { kind: "result"; spell: string; result: Result; text: string | null }
  | { kind: "misread"; spell: string }
  | { kind: "exhaustion"; cost: number; left: number; rule: string }
  | { kind: "overflow"; unpaid: number; damage: number }
  | { kind: "incapacitated" | "collapsed" | "held" | "touched" }
  | { kind: "damage"; amount: number; left: number; rule: string }
  | { kind: "regained"; track: "EP" | "HP"; amount: number; left: number; rule: string }
  | { kind: "wildEffect"; face: number; stage: number; minutes: number }
  | { kind: "alreadyPermanent" | "symptomEnded" | "residueCleared" | "residueStays"; face: number }
  | { kind: "balance"; by: number; balance: number; rule: string }
  | { kind: "zone"; baseline: number }
  | { kind: "minutes"; minutes: number; rule: string }
  | { kind: "clock"; clock: "count" | "round"; now: number }
  | { kind: "declared"; spell: string; ritual: boolean; begins: number; resolves: number }
  | { kind: "dropped"; spell: string; rule: string }
  | { kind: "shot"; fired: boolean }
  | { kind: "studied"; spell: string; learned: boolean; xp: number; rule: string }
  | { kind: "school"; school: School; xp: number }
  | { kind: "created"; name: string; skillPoints: number };

export type Log = Pick<Table<Event>, "note">;

function wildEffectLine(face: number, stage: number, minutes: number): Line {
  const { name, rule } = wildEffectAt(face);
  const { text, modifiers, lowers } = symptomOf(face, stage);
  const sentences = [
    `${name}${stage === 1 ? "" : stage === PERMANENT ? ", now permanent" : ", escalated"}: ${text}`,
    ...modifiers.map(({ rolls, value }) => `${rolls} ${signed(value)}.`),
    lowers && `${lowers} falls by 1.`,
    minutes > 0 && `It lasts ${minutesText(minutes)}.`,
    stage === PERMANENT - 1 && "A third time before the residue clears makes it permanent.",
  ];
  return line(sentences.filter(Boolean).join(" "), rule);
}

export function describe(event: Event): Line {
  switch (event.kind) {
    case "result": {
      const text = event.text ? ` ${event.text}` : "";
      if (event.result === "misfire") return line(`${event.spell} misfires.${text}`, "AF-69");
      return line(`${event.spell} fires at ${RESULT_LABELS[event.result]}.${text}`, "AF-04");
    }
    case "misread":
      return line(`${event.spell} was decoded wrongly, so this first cast goes astray.`, "AF-S5");
    case "exhaustion":
      return line(`Exhaustion of ${event.cost} leaves ${event.left} EP.`, event.rule);
    case "overflow":
      return line(`${event.unpaid} EP cannot be paid, and the overflow costs ${event.damage || "no"} HP.`, "AF-68");
    case "incapacitated":
      return line("With no EP left, the caster is mentally Incapacitated.", "AF-R17");
    case "collapsed":
      return line("With no HP left, the caster collapses.", "AF-P5");
    case "damage":
      return line(`The caster loses ${event.amount} HP and has ${event.left} left.`, event.rule);
    case "regained":
      return line(`The caster regains ${event.amount} ${event.track} and has ${event.left}.`, event.rule);
    case "wildEffect":
      return wildEffectLine(event.face, event.stage, event.minutes);
    case "alreadyPermanent":
      return line(`${wildEffectAt(event.face).name} is already permanent, so nothing is added.`, "AF-R26");
    case "symptomEnded":
      return line(`${wildEffectAt(event.face).name} wears off, and leaves its residue.`, "AF-44");
    case "residueCleared":
      return line(`The residue of ${wildEffectAt(event.face).name} clears.`, "AF-45");
    case "residueStays":
      return line(
        `${wildEffectAt(event.face).name} had not ended when the rest began, so its residue stays.`,
        "AF-R25",
      );
    case "touched":
      return line("The spark jumps, and does no harm. Its residue stays.", "AF-R27");
    case "balance":
      return line(`The area's balance moves by ${signed(event.by)}, to ${signed(event.balance)}.`, event.rule);
    case "zone":
      return line(`The balance here rests at ${signed(event.baseline)}.`, "AF-P16");
    case "minutes":
      return line(`The clock moves on ${minutesText(event.minutes)}.`, event.rule);
    case "clock":
      return line(`It is now ${event.clock} ${event.now}.`, "AF-S2");
    case "declared":
      return event.ritual
        ? line(`The ritual of ${event.spell} begins, and takes ${minutesText(event.resolves - event.begins)}.`, "AF-78")
        : line(
            `${event.spell} is declared on count ${event.begins} and resolves on count ${event.resolves}.`,
            "AF-P10",
          );
    case "held":
      return line("Concentration holds, and the cast goes on.", "AF-63");
    case "dropped":
      return line(`${event.spell} ends unfinished, and the caster's next action takes 1 count longer.`, event.rule);
    case "shot":
      return line(event.fired ? "The gun fires." : "The gun fails to fire.", "AF-P14");
    case "studied":
      return event.learned
        ? line(`${event.spell} goes into the book, for ${event.xp} XP.`, event.rule)
        : line(`${event.spell} is not learned, and ${event.xp} XP is spent. A retry needs fresh downtime.`, event.rule);
    case "school":
      return line(`${event.school} opens to the caster, for ${event.xp} XP.`, "AF-91");
    case "created":
      return event.skillPoints > 0
        ? line(`${event.name} is ready, with ${counted(event.skillPoints, "skill point")} spent on spells.`, "AF-23")
        : line(`${event.name} is ready to play.`, "AF-P2");
  }
}
