import { type Measure, type Measures, type Summary, share } from "./measures.ts";

export interface Tally {
  add(outcome: unknown, weight: number): void;
  summaries(): Record<string, Summary>;
}

interface Counter {
  of(outcome: never): string | number | boolean;
  measure: Measure<never>;
  names: string[];
  /** Weights of false and true, of each band, or of small whole amounts. */
  slots: Float64Array;
  /** No slot from here on has any weight. */
  used: number;
  others: Map<number, number>;
}

const SLOTS = 128;

/** Adds up weighted outcomes, in memory that does not grow with their number. */
export function tallyOf(measures: Measures<never>): Tally {
  const counters = Object.values(measures).map(
    (measure): Counter => ({
      of: measure.of,
      measure,
      names: measure.kind === "category" ? measure.bands.map((band) => band.value) : [],
      slots: new Float64Array(SLOTS),
      used: 0,
      others: new Map(),
    }),
  );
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

function slotOf({ names, measure }: Counter, value: string): number {
  for (let slot = 0; slot < names.length; slot++) if (names[slot] === value) return slot;
  throw new Error(`"${value}" is not one of the bands of "${measure.label}"`);
}

function summarise({ measure, slots, used, others }: Counter): Summary {
  const { label } = measure;
  if (measure.kind === "chance") return { kind: "chance", label, chance: share(slots[1] ?? 0, slots[0] ?? 0) };

  const weights = new Map(others);
  let all = 0;
  for (const weight of others.values()) all += weight;
  for (let slot = 0; slot < used; slot++) {
    const weight = slots[slot] as number;
    if (weight > 0) weights.set(slot, weight);
    all += weight;
  }
  const chanceAt = (value: number): number => {
    const weight = weights.get(value) ?? 0;
    return share(weight, weights.size === 1 ? 0 : Math.max(all - weight, Number.MIN_VALUE));
  };

  if (measure.kind === "category") {
    const bands = measure.bands.map((band, slot) => ({ ...band, chance: chanceAt(slot) }));
    const chances = Object.fromEntries(bands.map(({ value, chance }) => [value, chance]));
    return { kind: "category", label, chances, bands };
  }
  const spread = [...weights.keys()].sort((a, b) => a - b).map((value) => ({ value, chance: chanceAt(value) }));
  return { kind: "amount", label, mean: spread.reduce((mean, { value, chance }) => mean + value * chance, 0), spread };
}
