import { line } from "../../core/log.ts";
import type { Line } from "../../core/procedure.ts";
import { counted } from "../../core/wording.ts";
import { LEVEL_LABELS, type Level } from "./vocabulary.ts";

export type Event =
  | { kind: "woven"; spell: string; gained: number; extra: boolean; woven: number; threads: number }
  | { kind: "ready" | "held-thread" | "cast-failed" | "ended" | "expired" | "concentration-broken"; spell: string }
  | { kind: "threads-lost"; spell: string; cause: "pause" | "missed" | "abandoned" }
  | { kind: "cast"; spell: string; level: Level; lasts: string | null }
  | { kind: "armor-defeated" | "marked" | "matrices-emptied" | "new-day" | "recovery-given-up" | "threads-kept" }
  | { kind: "damage" | "warped" | "hurt" | "strain"; amount: number }
  | { kind: "attuned" | "reattuned" | "reattuning-failed"; spell: string; matrix: string }
  | { kind: "emptied"; matrix: string }
  | { kind: "grimoire-attuned" | "grimoire-failed" | "grimoire-supposed" | "learned" | "not-learned"; spell: string }
  | { kind: "taught"; bonus: number }
  | { kind: "concentrating"; spell: string; concentration: boolean }
  | { kind: "waited"; time: string }
  | { kind: "bought"; talent: string; rank: number }
  | { kind: "started"; spells: string[]; spent: number; points: number };

const LOSSES = {
  pause: { cause: "A round passes with no weaving", rule: "ED-52" },
  missed: { cause: "The casting round passes", rule: "ED-53" },
  abandoned: { cause: "The weave is given up", rule: "ED-49" },
};

function describeWeave({ spell, gained, extra, woven, threads }: Extract<Event, { kind: "woven" }>): Line {
  const tally = `${spell} has ${woven} of ${counted(threads, "thread")}.`;
  if (gained === 0) return line(`Nothing is woven, and only the round is lost. ${tally}`, "ED-47");
  if (extra)
    return line(`The weave is good enough for an extra thread, making ${gained} this round. ${tally}`, "ED-P10");
  return line(`${gained === 1 ? "One thread is" : `${gained} threads are`} woven. ${tally}`, "ED-46");
}

export function describe(event: Event): Line {
  switch (event.kind) {
    case "woven":
      return describeWeave(event);
    case "ready":
      return line(`${event.spell} is ready, and must be cast next round.`, "ED-50");
    case "held-thread":
      return line(`The matrix already holds one of ${event.spell}'s threads.`, "ED-R14");
    case "threads-lost":
      return line(`${LOSSES[event.cause].cause}, so the work on ${event.spell} is lost.`, LOSSES[event.cause].rule);
    case "threads-kept":
      return line("The weave holds.", "ED-R11");
    case "cast":
      return line(
        `${event.spell} works, with ${LEVEL_LABELS[event.level]} success.${event.lasts ? ` It lasts ${event.lasts}.` : ""}`,
        "ED-15",
      );
    case "cast-failed":
      return line(`${event.spell} fails, and any threads woven for it are spent.`, "ED-R13");
    case "armor-defeated":
      return line("It is an Armor-Defeating Hit.", "ED-17");
    case "damage":
      return line(`The target takes ${event.amount || "no"} damage.`, "ED-R6");
    case "warped":
      return line(`Warping does ${event.amount || "no"} damage to the caster.`, "ED-P20");
    case "marked":
      return line("A Horror marks the caster. What follows is for the GM.", "ED-08");
    case "hurt":
      return line(`The caster takes ${event.amount} damage.`, "ED-S5");
    case "strain":
      return line(`The try costs ${event.amount} Strain.`, "ED-P14");
    case "attuned":
      return line(`After 10 minutes, ${event.matrix} holds ${event.spell}.`, "ED-P13");
    case "reattuned":
      return line(`${event.spell} is now in ${event.matrix}.`, "ED-P14");
    case "reattuning-failed":
      return line(
        `${event.spell} is not yet in ${event.matrix}. Try again next round, or every matrix empties.`,
        "ED-R16",
      );
    case "matrices-emptied":
      return line("The reattuning is given up, and every matrix empties.", "ED-P14");
    case "emptied":
      return line(`Nothing is left in ${event.matrix}.`, "ED-09");
    case "grimoire-attuned":
      return line(`The grimoire is attuned to ${event.spell}.`, "ED-S4");
    case "grimoire-failed":
      return line(`The grimoire does not take ${event.spell}. Only the round is lost.`, "ED-S4");
    case "grimoire-supposed":
      return line(`The grimoire is taken as attuned to ${event.spell} beforehand.`, "ED-S4");
    case "concentration-broken":
      return line(`Concentration breaks, and ${event.spell} must be woven and cast again.`, "ED-P12");
    case "concentrating":
      return line(`${event.spell} ${event.concentration ? "now needs" : "no longer needs"} concentration.`, "ED-S7");
    case "expired":
      return line(`${event.spell} runs out.`, "ED-P7");
    case "ended":
      return line(`${event.spell} is ended.`, "ED-P7");
    case "waited":
      return line(`Time passes: ${event.time}.`, "ED-51");
    case "new-day":
      return line("A new day brings back the learning test and every Recovery Test.", "ED-39");
    case "recovery-given-up":
      return line("A Recovery Test is given up for another attempt.", "ED-40");
    case "taught":
      return line(
        event.bonus > 0 ? `The lesson adds ${event.bonus} to the result.` : "The lesson adds nothing this time.",
        "ED-R23",
      );
    case "learned":
      return line(`${event.spell} is written into the grimoire, and learned.`, "ED-33");
    case "not-learned":
      return line(`${event.spell} is not learned, and only the attempt is lost.`, "ED-R22");
    case "bought":
      return line(`${event.talent} is now Rank ${event.rank}.`, "ED-S5");
    case "started":
      return line(
        `${event.spells.join(", ")} ${event.spells.length === 1 ? "goes" : "go"} into the grimoire, for ${event.spent} of ${counted(event.points, "Spell Point")}.`,
        "ED-R21",
      );
  }
}
