import { HandfulDice } from "./handful-dice.ts";
import type { Dice, Roll } from "./roll.ts";

/** What is known of one roll: the faces that it has seen, and its readings, each with a code. */
export interface Seen {
  roll: Roll<unknown>;
  /** A cell's content, for the first throw. */
  root: number;
  /** Cells that it may still take. Once they run out, new ways to fall are read and not kept. */
  room: number;
  /** Each throw earns one, and each that could not be kept costs more. Below 0 the tree is given up. */
  credit: number;
  /** By code. */
  readings: unknown[];
  /** Codes by reading: an index for a boolean or a small number, which is far quicker than a key. */
  indexed: number[];
  keyed: Map<unknown, number> | null;
}

// Dice with more ways to fall seldom fall the same way twice.
const CELLS_A_ROLL = 40_000;
const MOST_CELLS = 500_000;
const OPENING_CREDIT = 50;
const UNKEPT_COST = 3;
const UNKEPT = -1;
const NO_DICE: readonly number[] = [];

function codeOf(seen: Seen, reading: unknown): number {
  // 0 and 1 are kept for false and true.
  const index =
    typeof reading === "number" ? (reading >= 0 ? reading + 2 : -1) : typeof reading === "boolean" ? +reading : -1;
  if ((index & 127) === index) {
    const { indexed } = seen;
    while (indexed.length <= index) indexed.push(-1);
    if (indexed[index] === -1) indexed[index] = seen.readings.push(reading) - 1;
    return indexed[index] as number;
  }
  seen.keyed ??= new Map();
  let code = seen.keyed.get(reading);
  if (code === undefined) {
    code = seen.readings.push(reading) - 1;
    seen.keyed.set(reading, code);
  }
  return code;
}

/**
 * Throws dice down a tree of the faces seen before, and reads the roll only when they fall a new way.
 *
 * A throw is a run of cells: its number of faces, then a cell for each. That cell holds where the next throw starts, or
 * the complement of the reading's code, or 0 if the face has not come up yet.
 */
export class FaceMemo {
  private readonly source: Dice;
  private readonly recorded: Dice = new HandfulDice(this);
  private readonly rolls = new Map<Roll<unknown>, Seen>();
  private readonly room: number;
  private readonly cells: Int32Array;
  private used = 1;
  /** While a roll is being learned: the faces already thrown, how many have been read, and the last cell reached. */
  private readonly faces: number[] = [];
  private thrown = 0;
  private read = 0;
  private cell = 0;
  private learning: Seen | null = null;

  constructor(source: Dice, trials: number) {
    this.source = source;
    this.room = Math.min(CELLS_A_ROLL, trials);
    this.cells = new Int32Array(Math.min(MOST_CELLS, 2 * trials));
  }

  seenOf(roll: Roll<unknown>): Seen {
    let seen = this.rolls.get(roll);
    if (!seen) {
      seen = { roll, root: 0, room: this.room, credit: OPENING_CREDIT, readings: [], indexed: [], keyed: null };
      this.rolls.set(roll, seen);
    }
    return seen;
  }

  /** Throws a roll, and gives the code of its reading. */
  throw(seen: Seen): number {
    const { cells, source } = this;
    const { root } = seen;
    if (root <= 0) return seen.credit < 0 ? codeOf(seen, seen.roll.read(source)) : this.learn(seen, 0, 0);
    // Most rolls end here, so this much is kept short enough to be inlined.
    const face = source.face(cells[root] as number);
    const at = cells[root + face] as number;
    seen.credit++;
    return at < 0 ? ~at : this.throwOn(seen, face);
  }

  private throwOn(seen: Seen, first: number): number {
    const { cells, faces, source } = this;
    let cell = seen.root + first;
    let at = cells[cell] as number;
    let thrown = 1;
    faces[0] = first;
    while (at > 0) {
      const face = source.face(cells[at] as number);
      faces[thrown++] = face;
      cell = at + face;
      at = cells[cell] as number;
    }
    return at < 0 ? ~at : this.learn(seen, thrown, cell);
  }

  private learn(seen: Seen, thrown: number, cell: number): number {
    this.learning = seen;
    this.thrown = thrown;
    this.read = 0;
    this.cell = cell;
    this.recorded.gather(NO_DICE);
    const code = codeOf(seen, seen.roll.read(this.recorded));
    if (this.cell === UNKEPT) seen.credit -= UNKEPT_COST;
    else this.write(seen, ~code);
    if (seen.credit < 0) seen.root = 0;
    return code;
  }

  /** For the roll being learned: a face that was already thrown, or else a new throw, which joins the tree. */
  face(sides: number): number {
    if (this.read < this.thrown) return this.faces[this.read++] as number;
    const seen = this.learning as Seen;
    const face = this.source.face(sides);
    if (seen.room < sides || this.used + sides >= this.cells.length) this.cell = UNKEPT;
    if (this.cell === UNKEPT) return face;
    seen.room -= sides;
    this.cells[this.used] = sides;
    this.write(seen, this.used);
    this.cell = this.used + face;
    this.used += sides + 1;
    return face;
  }

  private write(seen: Seen, content: number): void {
    if (this.cell === 0) seen.root = content;
    else this.cells[this.cell] = content;
  }
}
