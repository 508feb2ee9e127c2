import type { Outlook, Part } from "@grimoire/engine";

// A few spells escape even a caster's own modifier, as a ritual outlasts the area's balance.
const USUAL = 0.8;

/** The modifiers that nearly every spell has, which are the caster's own and not a spell's. */
export function usualModifiers(outlooks: Record<string, Pick<Outlook, "modifiers">>): Part[] {
  const rolled = Object.values(outlooks).filter(({ modifiers }) => modifiers.length > 0);
  const seen = new Map<string, { part: Part; spells: number }>();
  for (const part of rolled.flatMap(({ modifiers }) => modifiers)) {
    const key = `${part.value} ${part.label}`;
    seen.set(key, { part, spells: (seen.get(key)?.spells ?? 0) + 1 });
  }
  return [...seen.values()].filter(({ spells }) => spells >= USUAL * rolled.length).map(({ part }) => part);
}
