import { api } from "@/client/api";
import { newListeners } from "@/client/listeners";
import { checkSheet } from "@/features/casters/check";
import { type Action, applied, newSeat, type Seat } from "@/features/casters/seat";
import type { HeldPack, Shelf } from "@/features/homebrew/packs";
import { type OddsLink, unpackOdds } from "./odds-link";
import { refuse } from "./packing";

/** A link's caster and homebrew. They live only here, shared by the parts of one page, so nothing is saved. */
export interface OpenedOdds {
  link: OddsLink;
  settings: ReadonlyMap<string, unknown>;
  shelf: Shelf;
  /** Today's. */
  rulesVersion: number;
  seat(): Seat;
  act(action: Action): void;
  subscribe(listener: () => void): () => void;
}

async function checkPack(sent: unknown): Promise<HeldPack> {
  const pack = await (await import("@grimoire/content/homebrew")).restorePack(sent);
  return pack ? { ...pack, on: true } : refuse("its homebrew is damaged");
}

export async function openOdds(text: string): Promise<OpenedOdds> {
  const link = await unpackOdds(text);
  const { system } = link;
  const [{ rulesVersion }, start, packs] = await Promise.all([
    api.engine.describe.query({ system }),
    checkSheet(link),
    Promise.all(link.packs.map(checkPack)),
  ]);
  if (typeof start === "string") {
    const age = link.rulesVersion === rulesVersion ? "" : `, made under version ${link.rulesVersion} of the rules,`;
    refuse(`its caster${age} cannot be read (${start})`);
  }

  const listeners = newListeners();
  let seat = newSeat({ id: "link", system, ...start });
  let serial = 0;
  return {
    link,
    settings: new Map(Object.entries(link.settings)),
    shelf: { packs, damaged: [] },
    rulesVersion,
    seat: () => seat,
    act(action) {
      seat = applied(seat, action, { tab: "reader", serial: ++serial, at: Date.now() });
      listeners.notify();
    },
    subscribe: listeners.subscribe,
  };
}
