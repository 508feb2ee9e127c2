import type { Refusal } from "../../core/procedure.ts";
import type { Caster, Matrix } from "./caster.ts";
import type { Spell } from "./spell.ts";
import { MATRIX_LABELS } from "./vocabulary.ts";

/** ED-P17, ED-P18 */
export function holdsThread({ kind }: Matrix): boolean {
  return kind === "enhanced" || kind === "armored";
}

/** The caster's Mystic Armor when this matrix is attacked (ED-P18). */
export function matrixArmor(caster: Caster, { kind, rank }: Matrix): number {
  return caster.mysticArmor + (kind === "armored" || kind === "shared" ? rank : 0);
}

export function holds(matrix: Matrix | undefined, spell: Spell): boolean {
  return matrix?.spells.some(({ id }) => id === spell.id) ?? false;
}

export function matrixName({ kind, rank }: Matrix): string {
  return `the Rank ${rank} ${MATRIX_LABELS[kind]}`;
}

export function circlesIn(spells: Matrix["spells"]): number {
  return spells.reduce((circles, { circle }) => circles + circle, 0);
}

// ED-R15: only a Shared Matrix keeps anything when it takes a spell.
function keptBeside(matrix: Matrix, spell: Spell, drop: readonly string[]): Matrix["spells"] {
  return matrix.kind === "shared" ? matrix.spells.filter(({ id }) => id !== spell.id && !drop.includes(id)) : [];
}

/** Why a matrix cannot hold a spell, once the spells in `drop` have left it. */
export function fitRefusals(matrix: Matrix, spell: Spell, drop: readonly string[] = []): Refusal[] {
  const size = `${spell.name} is Circle ${spell.circle}`;
  if (spell.circle > matrix.rank) return [{ reason: `${size}, too high for ${matrixName(matrix)}.`, rule: "ED-24" }];
  const room = matrix.rank - circlesIn(keptBeside(matrix, spell, drop));
  if (spell.circle <= room) return [];
  const reason = `${size}, and ${matrixName(matrix)} has room for ${Math.max(0, room)}. Drop a spell from it first.`;
  return [{ reason, rule: "ED-P18" }];
}

export function withMatrix(caster: Caster, index: number, spells: (matrix: Matrix) => Matrix["spells"]): Caster {
  return {
    ...caster,
    matrices: caster.matrices.map((matrix, at) => (at === index ? { ...matrix, spells: spells(matrix) } : matrix)),
  };
}

export function withSpellIn(caster: Caster, index: number, spell: Spell, drop: readonly string[] = []): Caster {
  const { id, name, circle } = spell;
  return withMatrix(caster, index, (matrix) => [...keptBeside(matrix, spell, drop), { id, name, circle }]);
}

/** The matrix to use when the player names none, or null for a caster without one. */
export function matrixFor({ matrices }: Caster, spell: Spell, drop: readonly string[]): number | null {
  // One that holds it comes first, then one that loses no spell, then one that saves a thread. If none fits, the largest.
  const merits = matrices.map((matrix) => {
    const fits = fitRefusals(matrix, spell, drop).length === 0;
    const savesThread = spell.threads !== 0 && holdsThread(matrix);
    const displacesNothing = matrix.kind === "shared" || matrix.spells.length === 0;
    if (!fits) return matrix.rank / 100;
    return (
      1 + (holds(matrix, spell) ? 4 + Number(savesThread) * 2 : Number(displacesNothing) * 2 + Number(savesThread))
    );
  });
  return matrices.length > 0 ? merits.indexOf(Math.max(...merits)) : null;
}
