import { line } from "../../core/log.ts";
import type { Line } from "../../core/procedure.ts";
import { compassPoint, formatSeconds } from "./format.ts";
import type { Payment } from "./payment.ts";
import { SAVE_LABELS, SAVE_RESULT_LABELS, type Save, type SaveResult } from "./vocabulary.ts";

const ENDINGS = {
  expired: ["runs out", "IA-38"],
  released: ["is let go", "IA-38"],
  displaced: ["ends, since only one Concentration spell can be kept up", "IA-41"],
  shaken: ["ends, as concentration breaks", "IA-40"],
} as const;

const BREAKS = {
  action: ["ruined by another action", "IA-22"],
  hit: ["broken by the hit", "IA-R15"],
  countered: ["countered", "IA-P14"],
} as const;

const GLYPH_NEWS = {
  fired: ["fires and vanishes", "IA-59"],
  shifted: ["is still within 3 m of where it was set, and holds", "IA-R29"],
  carried: ["has moved 3 m, so it fires and vanishes", "IA-68"],
  faded: ["fades without firing", "IA-R30"],
  dispelled: ["is dispelled", "IA-60"],
  withstood: ["holds: a dispel needs at least half the Mana that made it", "IA-R26"],
  unnoticed: ["goes unnoticed", "IA-71"],
  spotted: ["is spotted", "IA-71"],
  unread: ["keeps its spell secret", "IA-72"],
  read: ["is identified", "IA-72"],
} as const;

const WATCHER_NEWS = {
  unaware: ["The watcher notices nothing.", "IA-R13"],
  noticed: ["The watcher knows that a spell is being cast, but not which.", "IA-11"],
  identified: ["The watcher knows which spell is being cast.", "IA-11"],
} as const;

/** What happened, as facts. Each target's own result, and a Portal's bearing, are found here. */
export type Event =
  | { kind: "provoked" }
  | { kind: "begun"; name: string; mana: number; seconds: number }
  | { kind: "broken"; name: string; cause: keyof typeof BREAKS }
  | { kind: "held"; name: string; against: "hit" | "counter" }
  | { kind: "cast"; name: string; seconds: number }
  | ({ kind: "paid" } & Payment)
  | { kind: "running"; name: string; seconds: number | null }
  | { kind: "ended"; name: string; cause: keyof typeof ENDINGS }
  | { kind: "damage"; target: number; name: string; damage: number }
  | { kind: "save"; target: number; name: string; save: Save; dr: number; result: SaveResult }
  | { kind: "counter"; stopped: boolean }
  | { kind: "on-target" }
  | { kind: "astray"; km: number; bearing: number }
  | { kind: "misfire" }
  | { kind: "misfire-effect"; effect: string; saveDr: number | null }
  | { kind: "glyph-set"; name: string; host: string; seconds: number }
  | { kind: "glyph"; name: string; news: keyof typeof GLYPH_NEWS }
  | { kind: "watcher"; news: keyof typeof WATCHER_NEWS }
  | { kind: "hit"; damage: number; healthLeft: number }
  | { kind: "waited"; seconds: number }
  | { kind: "rested"; mana: number; health: number; quick: boolean };

function paid({ mana, manaLeft, healthLost, healthLeft }: Payment): Line {
  if (healthLost === 0) return line(`It costs ${mana} Mana, leaving ${manaLeft}.`, "IA-17");
  return line(
    `It costs ${mana} Mana, which empties the pool and takes ${healthLost} Health, leaving ${healthLeft}.`,
    "IA-19",
  );
}

export function describe(event: Event): Line {
  switch (event.kind) {
    case "provoked":
      return line("The casting draws an Attack of Opportunity from each enemy in melee range.", "IA-09");
    case "begun":
      return line(`${event.name} is begun. ${event.mana} Mana falls due in ${formatSeconds(event.seconds)}.`, "IA-R6");
    case "broken":
      return line(
        `The casting of ${event.name} is ${BREAKS[event.cause][0]}. No Mana is spent.`,
        BREAKS[event.cause][1],
      );
    case "held":
      return line(`${event.name} holds.`, event.against === "hit" ? "IA-39" : "IA-P14");
    case "cast":
      return line(
        `${event.name} is cast${event.seconds > 0 ? ` after ${formatSeconds(event.seconds)}` : ""}.`,
        "IA-R6",
      );
    case "paid":
      return paid(event);
    case "running":
      return line(
        `${event.name} lasts ${event.seconds === null ? "until it is ended" : formatSeconds(event.seconds)}.`,
        "IA-38",
      );
    case "ended":
      return line(`${event.name} ${ENDINGS[event.cause][0]}.`, ENDINGS[event.cause][1]);
    case "damage":
      return line(`${event.name} takes ${event.damage || "no"} damage.`, "IA-31");
    case "save": {
      const { name, save, dr, result } = event;
      const text = `${name}'s ${SAVE_LABELS[save]} save against ${dr}: ${SAVE_RESULT_LABELS[result]}.`;
      return line(text, result === "partial" ? "IA-R24" : "IA-34");
    }
    case "counter":
      return line(event.stopped ? "The other spell is stopped." : "The other spell goes ahead.", "IA-P14");
    case "on-target":
      return line("It opens on target.", "IA-74");
    case "astray":
      return line(
        `It opens ${event.km} km to the ${compassPoint(event.bearing)}, on a bearing of ${event.bearing}°.`,
        "IA-75",
      );
    case "misfire":
      return line("The spell misfires, and the misfire table takes the place of its effect.", "IA-R42");
    case "misfire-effect":
      return event.saveDr === null
        ? line(event.effect, "IA-P16")
        : line(`${event.effect} Any save is against ${event.saveDr}.`, "IA-104");
    case "glyph-set":
      return line(`A glyph of ${event.name} is set on ${event.host} for ${formatSeconds(event.seconds)}.`, "IA-69");
    case "glyph":
      return line(`The glyph of ${event.name} ${GLYPH_NEWS[event.news][0]}.`, GLYPH_NEWS[event.news][1]);
    case "watcher":
      return line(WATCHER_NEWS[event.news][0], WATCHER_NEWS[event.news][1]);
    case "hit":
      return line(`The hit deals ${event.damage || "no"} damage, leaving ${event.healthLeft} Health.`, "IA-P13");
    case "waited":
      return line(
        event.seconds > 0 ? `Time moves on by ${formatSeconds(event.seconds)}.` : "A new turn begins.",
        "IA-P12",
      );
    case "rested":
      return line(
        `The rest restores ${event.mana} Mana and ${event.health} Health.`,
        event.quick ? "IA-P10" : "IA-P11",
      );
  }
}
