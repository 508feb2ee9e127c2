import { search } from "@grimoire/content/aetherfall";
import { exampleSheet, odds, play } from "@grimoire/engine";
import { cast, system } from "@grimoire/engine/aetherfall";

const HELP = "Try !spell heal, !odds force, !cast force or !reset.";
const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });

/** @param {import("@grimoire/engine").Refused} refused */
function explain({ refusals }) {
  return refusals.map(({ reason, rule }) => `${reason} (${rule})`).join("\n");
}

/**
 * Makes a handler for any chat service. It returns the reply, or nothing if the message is not one of its commands.
 * No reply repeats what was typed, so nobody can make the bot mention a channel.
 *
 * @param {() => import("@grimoire/engine").Seed} nextSeed
 * @returns {(player: string, message: string) => Promise<string | undefined>}
 */
export function createHandler(nextSeed = () => crypto.randomUUID()) {
  // Sheets are plain JSON, so a real bot can keep them in any store.
  /** @type {Map<string, import("@grimoire/engine/aetherfall").Sheet>} */
  const sheets = new Map();

  return async (player, message) => {
    const [command = "", ...words] = message.trim().toLowerCase().split(/\s+/);
    if (command === "!reset") {
      sheets.delete(player);
      return "You are a fresh Scholar.";
    }
    if (!["!spell", "!odds", "!cast"].includes(command)) return undefined;
    if (words.length === 0) return HELP;

    const [spell] = await search(words.join(" "));
    if (!spell) return `No spell matches that. ${HELP}`;
    if (command === "!spell") return `${spell.name} (${spell.school}): ${spell.summary}`;

    const input = { ...(sheets.get(player) ?? exampleSheet(system, "scholar")), spell };
    if (command === "!odds") {
      const found = odds(cast, input);
      if (found.status === "refused") return explain(found);
      const bands = found.measures.result.bands.map(({ label, chance }) => `${label} ${percent.format(chance)}`);
      return `${spell.name}: ${bands.join(", ")}`;
    }

    const played = play(cast, input, { seed: nextSeed() });
    if (played.status === "refused") return explain(played);
    if (played.status === "done") sheets.set(player, { caster: played.outcome.caster, area: played.outcome.area });
    const lines = played.log.map((step) => (step.kind === "roll" ? `${step.label}: ${step.text}` : step.text));
    return [spell.name, ...lines].join("\n");
  };
}
