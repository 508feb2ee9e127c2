import type { Pool, Prerequisite } from "./spell.ts";
import { SCHOOL_LABELS, SKILL_LABELS } from "./vocabulary.ts";

/** A prerequisite, as a stat block words it. */
export function prerequisiteText(needed: Prerequisite): string {
  switch (needed.kind) {
    case "skill":
      return `${needed.skill === "casting" ? "Casting Skill" : SKILL_LABELS[needed.skill]} ${needed.rank}`;
    case "specialty":
      return `${SCHOOL_LABELS[needed.school]} ${needed.rank}`;
    case "attribute":
      return `${needed.name} ${needed.rank}`;
    case "feat":
      return `the ${needed.name} Feat`;
    case "story":
      return needed.text;
  }
}

/** Such as "5d6, Hit 4+, Explode 6". */
export function poolText({ kind, dice, hit, explode }: Pool): string {
  const from = (face: number): string => (face === 6 ? "6" : `${face}+`);
  const explodes = explode === undefined ? "" : `, Explode ${from(Math.max(explode, hit))}`;
  return `${dice}d6, ${kind === "healing" ? "Heal" : "Hit"} ${from(hit)}${explodes}`;
}

/** Such as "2 h 45 min". */
export function timeText(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  const rest = minutes % 60;
  if (hours === 0) return `${rest} min`;
  return rest === 0 ? `${hours} h` : `${hours} h ${rest} min`;
}
