import {
  type AmountSummary,
  type Band,
  type Measure,
  type Measures,
  type Summary,
  share,
  type WeightedBand,
} from "./measures.ts";

export interface Tally {
  add(outcome: unknown, weight: number): void;
  summaries(): Record<string, Summary>;
}

interface Counter {
  of(outcome: never): string | number | boolean;
  measure: Measure<never>;
  bands: readonly Band[];
  /** Weights of false and true, of each band, or of small whole amounts. */
  slots: Float64Array;
  /** No slot from here on has any weight. */
  used: number;
  others: Map<number, number>;
}

type Point = AmountSummary["spread"][number];

const SLOTS = 128;

/** Adds up weighted outcomes, in memory that does not grow with their number. */
export function tallyOf(measures: Measures<never>): Tally {
  const counters: Counter[] = [];
  for (const name in measures) {
    const measure = measures[name] as Measure<never>;
    const bands = measure.kind === "category" ? measure.bands : [];
    counters.push({ of: measure.of, measure, bands, slots: new Float64Array(SLOTS), used: 0, others: new Map() });
  }
  return {
    add(outcome, weight) {
      for (let index = 0; index < counters.length; index++) {
        const counter = counters[index] as Counter;
        const value = counter.of(outcome as never);
        const slot = typeof value === "string" ? slotOf(counter, value) : typeof value === "number" ? value : +value;
        if ((slot & (SLOTS - 1)) === slot) {
          (counter.slots[slot] as number) += weight;
          if (slot >= counter.used) counter.used = slot + 1;
        } else counter.others.set(slot, (counter.others.get(slot) ?? 0) + weight);
      }
    },
    summaries() {
      const all: Record<string, Summary> = {};
      let index = 0;
      for (const name in measures) all[name] = summarise(counters[index++] as Counter);
      return all;
    },
  };
}

function slotOf({ bands, measure }: Counter, value: string): number {
  for (let slot = 0; slot < bands.length; slot++) if (bands[slot]?.value === value) return slot;
  throw new Error(`"${value}" is not one of the bands of "${measure.label}"`);
}

function summarise({ measure, slots, used, others }: Counter): Summary {
  const { label } = measure;
  if (measure.kind === "chance") return { kind: "chance", label, chance: share(slots[1] ?? 0, slots[0] ?? 0) };

  const spread: Point[] = [];
  let all = 0;
  for (let value = 0; value < used; value++) {
    const weight = slots[value] as number;
    if (weight > 0) spread.push({ value, chance: weight });
    all += weight;
  }
  if (others.size > 0) all += addOthers(spread, others);
  let mean = 0;
  for (let index = 0; index < spread.length; index++) {
    const point = spread[index] as Point;
    point.chance = share(point.chance, spread.length === 1 ? 0 : Math.max(all - point.chance, Number.MIN_VALUE));
    mean += point.value * point.chance;
  }
  if (measure.kind === "amount") return { kind: "amount", label, mean, spread };

  const chances: Record<string, number> = {};
  const bands: WeightedBand[] = [];
  for (let slot = 0, next = 0; slot < measure.bands.length; slot++) {
    const band = measure.bands[slot] as Band;
    const chance = spread[next]?.value === slot ? (spread[next++]?.chance as number) : 0;
    chances[band.value] = chance;
    bands.push({ ...band, chance });
  }
  return { kind: "category", label, chances, bands };
}

/** Sorts in the amounts that have no slot, and returns their weight. */
function addOthers(spread: Point[], others: Map<number, number>): number {
  let all = 0;
  for (const [value, weight] of others) {
    spread.push({ value, chance: weight });
    all += weight;
  }
  spread.sort((a, b) => a.value - b.value);
  return all;
}
