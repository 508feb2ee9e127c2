// ED-P4, for values 1 to 30.
const SPELL_DEFENSE = [
  2, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 7, 7, 8, 8, 9, 9, 10, 10, 10, 11, 11, 12, 12, 13, 13, 13, 14, 14, 15,
];
const MYSTIC_ARMOR = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7];

export interface Attribute {
  value: number;
  step: number;
  /** What this value gives as Perception, or null past the end of the table. */
  spellDefense: number | null;
  /** What this value gives as Willpower, or null past the end of the table. */
  mysticArmor: number | null;
  erratum: { text: string; rule: string } | null;
}

const MISPRINTED = 19;
const ERRATUM = { text: "The chapter's example has step 7 for this value. The attribute table has 8.", rule: "ED-R4" };

/** All that follows from an attribute's value. */
export function attributeOf(value: number): Attribute {
  return {
    value,
    step: Math.ceil(value / 3) + 1,
    spellDefense: SPELL_DEFENSE[value - 1] ?? null,
    mysticArmor: MYSTIC_ARMOR[value - 1] ?? null,
    erratum: value === MISPRINTED ? ERRATUM : null,
  };
}
