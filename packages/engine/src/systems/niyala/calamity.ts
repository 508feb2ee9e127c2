import { LIMITS } from "../../core/limits.ts";
import type { Band, Tone } from "../../core/measures.ts";
import { type Roll, remembered } from "../../core/roll.ts";
import { sum } from "../../core/sums.ts";
import { type Calamities, type Caster, injured, MOST } from "./caster.ts";
import { breakConcentration, concentrateThroughDamage } from "./concentration.ts";
import { tabled } from "./dice.ts";
import type { NiyalaTable } from "./events.ts";
import type { SpellRef } from "./running.ts";
import { THREE_DICE } from "./success.ts";
import { CALAMITY_LABELS, CALAMITY_ROWS, type CalamityRow, DISCIPLINE_LABELS } from "./vocabulary.ts";

/** Each row's lowest result and its penalty to cast. A row brings all that the rows from 13 up to it bring. */
const ROWS: Record<CalamityRow, { from: number; penalty: number; tone: Tone }> = {
  "2-8": { from: 2, penalty: 0, tone: "good" },
  "9-10": { from: 9, penalty: 0, tone: "fair" },
  "11-12": { from: 11, penalty: 1, tone: "poor" },
  "13-15": { from: 13, penalty: 1, tone: "bad" },
  "16": { from: 16, penalty: 2, tone: "bad" },
  "17": { from: 17, penalty: 3, tone: "bad" },
  "18": { from: 18, penalty: 3, tone: "dire" },
  "19-20": { from: 19, penalty: 3, tone: "dire" },
  "21+": { from: 21, penalty: 3, tone: "dire" },
};

export const CALAMITY_BANDS: readonly Band<CalamityRow>[] = CALAMITY_ROWS.toReversed().map((value) => ({
  value,
  label: `${value}: ${CALAMITY_LABELS[value]}`,
  tone: ROWS[value].tone,
}));

/** Whether a row is at least as bad as another. */
export function reaches(row: CalamityRow, least: CalamityRow): boolean {
  return ROWS[row].from >= ROWS[least].from;
}

export function worseOf(one: CalamityRow, other: CalamityRow): CalamityRow {
  return reaches(one, other) ? one : other;
}

/** NI-R12 */
export const calamityRoll: (bonus: number) => Roll<CalamityRow> = remembered((bonus: number) =>
  tabled(
    2,
    (total) => CALAMITY_ROWS.findLast((row) => ROWS[row].from <= total + bonus) ?? "2-8",
    (total, row) => `${bonus > 0 ? `${total} + ${bonus} = ` : ""}${total + bonus}: ${CALAMITY_LABELS[row]}`,
  ),
);

export interface Standing {
  results: number;
  penalty: number;
}

const UNTOUCHED: Standing = { results: 0, penalty: 0 };

export function onSpell({ spells }: Calamities, { id }: SpellRef): Standing {
  return spells.find((each) => each.id === id) ?? UNTOUCHED;
}

export function onDiscipline({ disciplines }: Calamities, { discipline }: SpellRef): Standing {
  return disciplines.find((each) => each.discipline === discipline) ?? UNTOUCHED;
}

/** NI-R13 */
export function multiplierOf(calamities: Calamities, spell: SpellRef): number {
  return 1 + onSpell(calamities, spell).results + onDiscipline(calamities, spell).results;
}

export function hasCalamities({ spells, disciplines, unstableMagery, field }: Calamities): boolean {
  return spells.length > 0 || disciplines.length > 0 || unstableMagery || field > 0;
}

function stacked(before: Calamities, row: CalamityRow, spell: SpellRef): Calamities {
  const wide = reaches(row, "13-15");
  const standing = wide ? onDiscipline(before, spell) : onSpell(before, spell);
  const results = Math.min(standing.results + 1, MOST.results);
  const penalty = Math.max(standing.penalty, ROWS[row].penalty); // NI-R14
  const { id, name, discipline } = spell;
  return {
    spells: wide ? before.spells : [...before.spells.filter((each) => each.id !== id), { id, name, results, penalty }],
    disciplines: wide
      ? [...before.disciplines.filter((each) => each.discipline !== discipline), { discipline, results, penalty }]
      : before.disciplines,
    unstableMagery: before.unstableMagery || reaches(row, "18"),
    field: reaches(row, "19-20") ? Math.min(before.field + 1, MOST.results) : before.field,
  };
}

/** Applies a row of the table to the caster whose payment for `spell` brought it. */
export function suffer(caster: Caster, row: CalamityRow, spell: SpellRef, table: NiyalaTable): Caster {
  if (row === "2-8") return caster;
  const calamities = stacked(caster.calamities, row, spell);
  const discipline = reaches(row, "13-15");
  const wide = onDiscipline(calamities, spell);
  const own = onSpell(calamities, spell);
  if (discipline) {
    const on = DISCIPLINE_LABELS[spell.discipline];
    table.note({ type: "afflicted", on, discipline, multiplier: 1 + wide.results, penalty: wide.penalty });
  }
  if (own.results > 0) {
    const multiplier = multiplierOf(calamities, spell);
    const penalty = own.penalty + wide.penalty;
    table.note({ type: "afflicted", on: spell.name, discipline: false, multiplier, penalty });
  }
  if (reaches(row, "18")) table.note({ type: "unstable" });
  if (reaches(row, "19-20")) table.note({ type: "field", metres: calamities.field });
  const afflicted = { ...caster, calamities };
  return row === "21+" ? burn(afflicted, table) : afflicted;
}

/** NI-50, NI-R17 */
export function explosionDice(tally: number): number {
  return 3 + Math.floor(tally / 5);
}

const FATES = [
  { value: "survives", label: "The caster survives" },
  { value: "dies", label: "The caster dies", detail: "and explodes", rule: "NI-50" },
] as const;

function burn(before: Caster, table: NiyalaTable): Caster {
  const damage = table.roll(THREE_DICE, "Burn damage", "NI-R16");
  const caster = injured(before, damage);
  const hp = caster.maxHp - caster.injury;
  table.note({ type: "hurt", damage, hp, burn: true });
  // The chapter does not say when a character dies, so the table is asked.
  const suggested = hp <= -caster.maxHp ? "dies" : "survives";
  if (hp > 0 || table.choose({ label: "Does the burn kill?", options: FATES, suggested }) === "survives") {
    return concentrateThroughDamage(caster, table);
  }
  const dice = explosionDice(caster.tally);
  table.note({ type: "exploded", dice });
  if (dice <= LIMITS.dice) table.report(sum(dice, 6), "Explosion damage", "NI-R17");
  return { ...breakConcentration(caster, "death", table), dead: true };
}
