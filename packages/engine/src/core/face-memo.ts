import type { Dice, Roll } from "./roll.ts";

/** Where one use of a roll keeps the faces that it has seen. */
export interface FaceTree {
  /** A cell's content, for the first die. */
  root: number;
  /** Cells that it may still take. Below 0 it has given up, and the roll is read every time. */
  room: number;
}

// Enough for two d100 or five d6. Dice with more ways to fall seldom fall the same way twice.
const CELLS_A_TREE = 20_000;
const MOST_CELLS = 500_000;

export function newFaceTree(): FaceTree {
  return { root: 0, room: CELLS_A_TREE };
}

/**
 * Throws dice one at a time down a tree of the faces seen before, and reads the roll only when they fall a new way.
 *
 * A die is a run of cells: its sides, then a cell for each face. That cell holds where the next die starts, or the
 * complement of the result, or 0 if the face has not come up yet.
 */
export class FaceMemo {
  private readonly cells: Int32Array;
  private used = 1;
  private readonly faces: number[] = [];
  private readonly dice: Dice;

  constructor(dice: Dice, trials: number) {
    this.dice = dice;
    this.cells = new Int32Array(Math.min(MOST_CELLS, trials));
  }

  /** The result of a throw, or -1 if these faces are new, and `learn` must finish it. */
  recall({ root }: FaceTree): number {
    const { cells, faces, dice } = this;
    let at = root;
    let depth = 0;
    while (at > 0) {
      const face = dice.face(cells[at] as number);
      faces[depth++] = face;
      at = cells[at + face] as number;
    }
    if (at < 0) return ~at;
    faces.length = depth;
    return -1;
  }

  /** Reads the throw that `recall` began, and remembers the number that `resultOf` gives its reading. */
  learn<T>(tree: FaceTree, roll: Roll<T>, resultOf: (reading: T) => number): number {
    const { cells, faces, dice } = this;
    let depth = 0;
    let cell = 0;
    const write = (content: number): void => {
      if (cell === 0) tree.root = content;
      else cells[cell] = content;
    };
    const face = (sides: number): number => {
      const shown = faces[depth++];
      if (shown === undefined) {
        tree.room = this.used + sides >= cells.length ? -1 : tree.room - sides - 1;
        if (tree.room < 0) return dice.face(sides);
        cells[this.used] = sides;
        write(this.used);
        this.used += sides + 1;
      }
      const next = shown ?? dice.face(sides);
      cell = (cell === 0 ? tree.root : (cells[cell] as number)) + next;
      return next;
    };
    const result = resultOf(roll.read({ gather() {}, face }));
    if (tree.room >= 0) write(~result);
    return result;
  }
}
