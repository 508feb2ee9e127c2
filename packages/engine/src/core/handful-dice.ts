import type { Dice } from "./roll.ts";

// Enough for two d100 or five d6, and within what a seeded die can have.
const MOST_WAYS = 10_000;

/** Throws a handful as one die with a face for each way that it can fall, which saves a random number for each die. */
export class HandfulDice implements Dice {
  private readonly source: Pick<Dice, "face">;
  private handful: readonly number[] = [];
  private next = 0;
  /** The dice before this one are thrown, and those still unread are the digits of `digits`. */
  private thrown = 0;
  private digits = 0;

  constructor(source: Pick<Dice, "face">) {
    this.source = source;
  }

  gather(handful: readonly number[]): void {
    this.handful = handful;
    this.next = this.thrown = 0;
  }

  face(sides: number): number {
    const { handful, next } = this;
    if (next >= handful.length || handful[next] !== sides) return this.source.face(sides);
    let { digits } = this;
    if (next === this.thrown) {
      let ways = sides;
      let end = next + 1;
      while (end < handful.length && ways * (handful[end] as number) <= MOST_WAYS) ways *= handful[end++] as number;
      digits = this.source.face(ways) - 1;
      this.thrown = end;
    }
    this.next = next + 1;
    if (this.next === this.thrown) return digits + 1;
    this.digits = (digits / sides) | 0;
    return digits - this.digits * sides + 1;
  }
}
