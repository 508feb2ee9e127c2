import { type Budget, branches } from "./branches.ts";
import type { Series } from "./forecast.ts";
import { refusedBy } from "./procedure.ts";

/** What one cast does to a series: weight that ends, weight that goes on, and weight that first meets each risk. */
export interface Flow {
  ended: number;
  going: number;
  struck: Float64Array;
}

// A series can have tens of thousands of states, so they are numbered, and their figures share a few flat arrays.
// Figures come in lanes. Lane 0 is plain chance, and lane n + 1 is the chance with risk n not yet met.
interface Chain {
  lanes: number;
  /** A state's moves run from its own entry up to the next state's. */
  firstMoves: number[];
  /** The state that each move leads to. */
  to: number[];
  /** By move and lane. */
  chances: number[];
  /** By state and lane: the chance that its cast ends the series, and then that it meets each risk. */
  tolls: number[];
}

const ENDED = -1;

/** Steps a series forward over merged states, exactly. It gives nothing if the budget runs out first. */
export function stepExactly(series: Series, start: unknown, casts: number, budget: Budget): Flow[] | undefined {
  const { procedure } = series;
  const risks = Object.values(series.risks);
  const lanes = risks.length + 1;
  const chain: Chain = { lanes, firstMoves: [0], to: [], chances: [], tolls: [] };
  const { firstMoves, to, chances, tolls } = chain;
  const states = new Map<string | number, number>();
  // By state: the input of its cast, until that is walked, and the latest move that leads there.
  const inputs = [start];
  const arrivals = [-1];
  let from = 0;

  function stateAfter(outcome: unknown): number {
    const key = series.key(outcome);
    let state = states.get(key);
    if (state === undefined) {
      const next = series.next(inputs[from], outcome);
      state = refusedBy(procedure, next) ? ENDED : inputs.push(next) - 1;
      if (state !== ENDED) arrivals.push(-1);
      states.set(key, state);
    }
    return state;
  }

  function visit(outcome: unknown, chance: number): void {
    const state = series.ends(outcome) ? ENDED : stateAfter(outcome);
    let move = 0;
    if (state === ENDED) (tolls[from * lanes] as number) += chance;
    else {
      if ((arrivals[state] as number) < (firstMoves[from] as number)) {
        arrivals[state] = to.push(state) - 1;
        for (let lane = 0; lane < lanes; lane++) chances.push(0);
      }
      move = (arrivals[state] as number) * lanes;
      (chances[move] as number) += chance;
    }
    for (let lane = 1; lane < lanes; lane++) {
      if (risks[lane - 1]?.of(outcome)) (tolls[from * lanes + lane] as number) += chance;
      else if (state !== ENDED) (chances[move + lane] as number) += chance;
    }
  }

  const flows: Flow[] = [];
  let weights = new Float64Array(lanes).fill(1);
  do {
    // The states that the last cast was the first to reach.
    for (const reached = inputs.length; from < reached; from++) {
      const plan = procedure.plan(inputs[from]);
      for (let lane = 0; lane < lanes; lane++) tolls.push(0);
      if (!branches((table) => procedure.run(plan, table), visit, budget) || budget.left < 0) return undefined;
      firstMoves.push(to.length);
      inputs[from] = undefined;
    }
    const next = new Float64Array(inputs.length * lanes);
    budget.left -= inputs.length >> 7;
    flows.push(carry(chain, weights, next, budget));
    if (budget.left < 0) return undefined;
    weights = next;
  } while (flows.length < casts && flows[flows.length - 1]?.going);
  return flows;
}

/** Moves each state's weights on by one cast. */
function carry(chain: Chain, weights: Float64Array, next: Float64Array, budget: Budget): Flow {
  const { lanes, firstMoves, to, chances, tolls } = chain;
  const paid = new Float64Array(lanes);
  let going = 0;
  for (let state = 0, at = 0; at < weights.length; state++, at += lanes) {
    if (weights[at] === 0) continue;
    const first = firstMoves[state] as number;
    const last = firstMoves[state + 1] as number;
    budget.left -= (last - first + 3) >> 2;
    for (let lane = 0; lane < lanes; lane++) {
      const weight = weights[at + lane] as number;
      (paid[lane] as number) += weight * (tolls[at + lane] as number);
      for (let move = first; move < last; move++) {
        const moved = weight * (chances[move * lanes + lane] as number);
        (next[(to[move] as number) * lanes + lane] as number) += moved;
        if (lane === 0) going += moved;
      }
    }
  }
  return { ended: paid[0] as number, going, struck: paid.slice(1) };
}
