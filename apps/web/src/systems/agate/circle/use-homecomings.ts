import { useEffect, useRef } from "react";
import { castersOf } from "@/features/casters/party";
import { commit, useParty } from "@/features/casters/store";
import { useCaster } from "@/features/casters/use-caster";
import { homecomings, sheetOf } from "./homecoming";

/** A run changes only the caster who made it, so this watches their saved sheet and tells the rest of their Circle. */
export function useHomecomings(): void {
  const { id } = useCaster("agate");
  const party = useParty();
  const seen = useRef(party);
  useEffect(() => {
    const saved = castersOf(party, "agate");
    const [before, after] = [seen.current.seats, saved].map((seats) => seats.find((seat) => seat.id === id));
    seen.current = party;
    if (!before || !after) return;
    for (const [seat, action] of homecomings(sheetOf(before), sheetOf(after), saved)) commit(seat, action);
  }, [id, party]);
}
