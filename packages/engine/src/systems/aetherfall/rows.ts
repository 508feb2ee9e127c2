// A run of casts has thousands of states, but HP change a cast only by their band. So states that differ in nothing else
// share a row, and a whole band of them moves on at once.
import type { Budget } from "../../core/branches.ts";
import type { ChanceMeasure } from "../../core/measures.ts";
import type { Flow } from "../../core/stepping.ts";
import type { Area } from "./area.ts";
import { type CastInput, planCast } from "./cast-plan.ts";
import { type Caster, withLosses } from "./caster.ts";
import type { CastOutcome } from "./ending.ts";
import { epTrack, hpTrack } from "./tracks.ts";
import { healsCaster, type Toll, type Way, wayFinder } from "./ways.ts";

interface Row {
  epLost: number;
  area: Area;
  /** By HP lost, and then by lane. Lane 0 is plain chance, and lane n + 1 is the chance with risk n not yet met. */
  weights: Float64Array;
  /** The range of HP lost that has any weight. */
  least: number;
  most: number;
}

// A row has room for every HP, which is wasted on a typed track far longer than any in the game.
const LONGEST_ROW = 200;

/** A declared spell is left out, since the casts after it can be refused where it was not. */
export function fitsRows({ caster }: CastInput): boolean {
  return !caster.casting && hpTrack(caster).max <= LONGEST_ROW;
}

/** The states that one cast leads to, and what it does on the way. */
class Layer {
  readonly rows = new Map<number, Row>();
  /** The weight that ends, that first meets each risk, that collapses, and that goes on. */
  private readonly sums: Float64Array;
  private readonly lanes: number;
  private readonly maxHp: number;

  constructor(lanes: number, maxHp: number) {
    this.sums = new Float64Array(lanes + 2);
    this.lanes = lanes;
    this.maxHp = maxHp;
  }

  rowAt(key: number, epLost: number, area: Area): Row {
    let row = this.rows.get(key);
    if (!row) {
      row = { epLost, area, weights: new Float64Array(this.maxHp * this.lanes), least: this.maxHp, most: -1 };
      this.rows.set(key, row);
    }
    return row;
  }

  /** Takes a toll from the weights of a range of HP. With no row to go into, EP have run out. */
  carry(weights: Float64Array, from: number, to: number, share: number, { hurt, met }: Toll, into: Row | null): void {
    const { sums, lanes, maxHp } = this;
    for (let hpLost = from; hpLost <= to; hpLost++) {
      const plain = (weights[hpLost * lanes] as number) * share;
      if (plain === 0) continue;
      const after = hpLost + hurt;
      const goes = into !== null && after < maxHp;
      (sums[goes ? lanes + 1 : 0] as number) += plain;
      if (after >= maxHp) (sums[lanes] as number) += plain;
      if (goes && after < into.least) into.least = after;
      if (goes && after > into.most) into.most = after;
      for (let lane = 0; lane < lanes; lane++) {
        const weight = (weights[hpLost * lanes + lane] as number) * share;
        if ((met >> lane) & 1) (sums[lane] as number) += weight;
        else if (goes) (into.weights[after * lanes + lane] as number) += weight;
      }
    }
  }

  flow(): Flow {
    const { sums, lanes } = this;
    return { ended: sums[0] as number, going: sums[lanes + 1] as number, struck: sums.slice(1, lanes + 1) };
  }
}

/** By HP lost: the least loss that is in the same band. */
function bandStarts(caster: Caster, maxHp: number): number[] {
  const bands = Array.from({ length: maxHp }, (_, hpLost) => hpTrack(withLosses(caster, 0, hpLost)).band);
  return bands.map((band) => bands.indexOf(band));
}

/** Steps casts forward until EP or HP run out. `risks` must not read HP, and collapse is reported after them. */
export function stepByRows(
  start: CastInput,
  risks: readonly ChanceMeasure<CastOutcome>[],
  casts: number,
  budget: Budget,
): Flow[] | undefined {
  const lanes = risks.length + 1;
  const [maxEp, maxHp] = [epTrack(start.caster).max, hpTrack(start.caster).max];
  const heals = healsCaster(start.spell);
  const alike = heals ? Array.from({ length: maxHp }, (_, hpLost) => hpLost) : bandStarts(start.caster, maxHp);
  const waysOf = wayFinder(heals, risks, budget);
  // Later casts start clear of what only the first meets, such as a misreading.
  const later = planCast(start, false).input;
  const known = new Map<number, Way[]>();

  function keyOf(epLost: number, { balance }: Area): number {
    return (start.caster.target === null ? balance : 0) * maxEp + epLost;
  }

  function waysAt({ epLost, area }: Row, hpLost: number): Way[] {
    const key = keyOf(epLost, area) * maxHp + (alike[hpLost] as number);
    const ways = known.get(key) ?? waysOf({ ...later, caster: withLosses(later.caster, epLost, hpLost), area });
    known.set(key, ways);
    return ways;
  }

  function moveOn({ weights }: Row, from: number, to: number, { chance, area, tolls }: Way, next: Layer): void {
    budget.left -= (tolls.length * (to - from + 4)) >> 2;
    for (let index = 0; index < tolls.length; index++) {
      const toll = tolls[index] as Toll;
      const into = toll.epLost < maxEp ? next.rowAt(keyOf(toll.epLost, area), toll.epLost, area) : null;
      next.carry(weights, from, to, chance * toll.chance, toll, into);
    }
  }

  let layer = new Layer(lanes, maxHp);
  const first = layer.rowAt(0, start.caster.epLost, start.area);
  first.least = first.most = start.caster.hpLost;
  first.weights.fill(1, first.least * lanes, (first.least + 1) * lanes);
  const flows: Flow[] = [];
  do {
    const next = new Layer(lanes, maxHp);
    for (const row of layer.rows.values()) {
      for (let from = row.least, to = from; from <= row.most; from = ++to) {
        while (to < row.most && alike[to + 1] === alike[from]) to++;
        for (const way of row === first ? waysOf(start) : waysAt(row, from)) moveOn(row, from, to, way, next);
        if (budget.left < 0) return undefined;
      }
    }
    budget.left -= next.rows.size * maxHp;
    flows.push(next.flow());
    layer = next;
  } while (flows.length < casts && flows[flows.length - 1]?.going);
  return flows;
}
