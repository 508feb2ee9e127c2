import type { Played } from "@grimoire/engine";
import { api } from "@/client/api";
import { checkSheet } from "@/features/casters/check";
import { applied, newSeat, type Run, type Seat, type Sheet } from "@/features/casters/seat";
import { type CastLink, unpackLink } from "./cast-link";
import { fingerprint } from "./summary";

export interface Opened {
  link: CastLink;
  /** Today's. */
  rulesVersion: number;
  /** The sender's caster with the run played again, or else why it would not play. */
  replay: { seat: Seat; same: boolean } | { problem: string };
}

async function playAgain(link: CastLink, rulesVersion: number): Promise<Opened["replay"]> {
  const { system, title, procedure, input, answers, seed } = link;
  const played = (await api.engine.play.query({ system, procedure, input, answers, choices: "ask" })) as Played;
  if (played.status === "refused") return { problem: played.refusals.map(({ reason }) => reason).join(" ") };
  const start = await checkSheet({
    system,
    sheet: input as Sheet,
    switches: (input.switches ?? {}) as Seat["switches"],
  });
  if (typeof start === "string") return { problem: start };

  const { sheet } = start;
  const seat = newSeat({ id: "link", system, ...start });
  const run: Run = { title, procedure, rulesVersion, input, answers, log: played.log };
  const same = fingerprint(played.log) === link.fingerprint;
  if (played.status === "paused") {
    return { same, seat: { ...seat, pending: { ...run, question: played.question, sheet, seed, pauses: [] } } };
  }
  const changed = Object.entries(played.outcome ?? {}).filter(([key]) => key in sheet);
  const after = { ...sheet, ...Object.fromEntries(changed) };
  return {
    same,
    seat: applied(seat, { kind: "step", title, before: sheet, after, run }, { tab: "link", serial: 1, at: 0 }),
  };
}

/** A link holds the dice and choices but not the result, so the result is always what today's rules make of them. */
export async function openLink(hash: string): Promise<Opened> {
  const link = await unpackLink(hash);
  const { rulesVersion } = await api.engine.describe.query({ system: link.system });
  const replay = await playAgain(link, rulesVersion).catch((error: Error) => ({
    problem: error.message.slice(0, 400),
  }));
  return { link, rulesVersion, replay };
}
