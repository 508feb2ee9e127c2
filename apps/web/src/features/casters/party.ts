import type { SystemId } from "@grimoire/engine/systems";
import type { Description } from "@/client/queries";
import { newSeat, type Seat, type Sheet } from "./seat";
import type { Party } from "./store";

/** A system's saved casters, oldest first. */
export function castersOf({ seats }: Party, system: SystemId): Seat[] {
  return seats.filter((seat) => seat.system === system && !seat.deleted).sort((a, b) => a.created - b.created);
}

function latestOf(party: Party, system: SystemId): Seat | undefined {
  return castersOf(party, system).sort((a, b) => b.changed - a.changed)[0];
}

function firstFree(nth: (count: number) => string, taken: readonly string[]): string {
  let count = 1;
  while (taken.includes(nth(count))) count++;
  return nth(count);
}

/** A caster made from a template and not yet saved. They play by the house rules that the table last used. */
export function draftOf(party: Party, system: SystemId, description: Description, templateId?: string): Seat {
  const { templates, switches } = description;
  const template = (templates.find(({ id }) => id === templateId) ?? templates[0]) as Description["templates"][number];
  const sheet = template.sheet as Sheet;
  // Two tabs that open on the example caster agree on its id, and so change one caster.
  const id = firstFree(
    (count) => `${system}/${template.id}/${count}`,
    [...party.seats, ...party.unreadable].map((row) => row.id),
  );
  const name = firstFree(
    (count) => (count > 1 ? `${sheet.caster.name} ${count}` : sheet.caster.name),
    castersOf(party, system).map((seat) => seat.sheet.caster.name),
  );
  return newSeat({
    id,
    system,
    sheet: name === sheet.caster.name ? sheet : { ...sheet, caster: { ...sheet.caster, name } },
    switches: latestOf(party, system)?.switches ?? switches,
  });
}

/** The chosen caster or template, or else the caster last played, or else the example. */
export function seatInUse(party: Party, system: SystemId, description: Description): Seat {
  const chosen = party.chosen[system];
  if (description.templates.some(({ id }) => id === chosen)) return draftOf(party, system, description, chosen);
  const saved = castersOf(party, system).find(({ id }) => id === chosen) ?? latestOf(party, system);
  return saved ?? draftOf(party, system, description);
}
