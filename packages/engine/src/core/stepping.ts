import { type Budget, branches } from "./branches.ts";
import type { Series } from "./forecast.ts";
import { refusedBy } from "./procedure.ts";

/** What one cast does to a series: weight that ends, weight that goes on, and weight that first meets each risk. */
export interface Flow {
  ended: number;
  going: number;
  struck: number[];
}

// Weights come in lanes. Lane 0 is plain chance, and lane n + 1 is the chance with risk n not yet met.
interface State {
  input: unknown;
  moves: Moves | null;
  weights: number[];
  arriving: number[];
  /** The last cast that led here. */
  reached: number;
}

interface Moves {
  to: State[];
  /** The lanes of each move in turn. */
  chances: number[];
  ended: number;
  struck: number[];
}

function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

/** Steps a series forward over merged states, exactly. It gives nothing if the budget runs out first. */
export function stepExactly(series: Series, start: unknown, casts: number, budget: Budget): Flow[] | undefined {
  const { procedure } = series;
  const risks = Object.values(series.risks);
  const lanes = risks.length + 1;
  // Null is a state from which the next cast is refused.
  const states = new Map<string | number, State | null>();

  function newState(input: unknown): State {
    return { input, moves: null, weights: zeros(lanes), arriving: zeros(lanes), reached: 0 };
  }

  function stateAfter(input: unknown, outcome: unknown): State | null {
    if (series.ends(outcome)) return null;
    const key = series.key(outcome);
    let state = states.get(key);
    if (state === undefined) {
      const next = series.next(input, outcome);
      state = refusedBy(procedure, next) ? null : newState(next);
      states.set(key, state);
    }
    return state;
  }

  function movesFrom(input: unknown): Moves | null {
    const plan = procedure.plan(input);
    const moves: Moves = { to: [], chances: [], ended: 0, struck: zeros(risks.length) };
    const { to, chances, struck } = moves;
    const places = new Map<State, number>();

    function visit(outcome: unknown, chance: number): void {
      const state = stateAfter(input, outcome);
      let place = state ? places.get(state) : -1;
      if (place === undefined) {
        place = chances.length;
        places.set(state as State, place);
        to.push(state as State);
        for (let lane = 0; lane < lanes; lane++) chances.push(0);
      }
      if (state) (chances[place] as number) += chance;
      else moves.ended += chance;
      for (let risk = 0; risk < risks.length; risk++) {
        if (risks[risk]?.of(outcome)) (struck[risk] as number) += chance;
        else if (state) (chances[place + risk + 1] as number) += chance;
      }
    }

    return branches((table) => procedure.run(plan, table), visit, budget) ? moves : null;
  }

  const first = newState(start);
  first.weights.fill(1);
  const flows: Flow[] = [];
  for (let now = [first], cast = 1; cast <= casts && now.length > 0; cast++) {
    const flow: Flow = { ended: 0, going: 0, struck: zeros(risks.length) };
    const next: State[] = [];
    for (const state of now) {
      state.moves ??= movesFrom(state.input);
      if (!state.moves || budget.left < 0) return undefined;
      budget.left -= state.moves.to.length / 4;
      carry(state.weights, state.moves, cast, flow, next);
    }
    for (const state of next) {
      const spent = state.weights;
      state.weights = state.arriving;
      state.arriving = spent.fill(0);
      flow.going += state.weights[0] as number;
    }
    flows.push(flow);
    now = next;
  }
  return flows;
}

function carry(
  weights: number[],
  { to, chances, ended, struck }: Moves,
  cast: number,
  flow: Flow,
  next: State[],
): void {
  const lanes = weights.length;
  flow.ended += (weights[0] as number) * ended;
  for (let risk = 0; risk < lanes - 1; risk++) {
    (flow.struck[risk] as number) += (weights[risk + 1] as number) * (struck[risk] as number);
  }
  for (let move = 0, at = 0; move < to.length; move++) {
    const state = to[move] as State;
    if (state.reached !== cast) next.push(state);
    state.reached = cast;
    const { arriving } = state;
    for (let lane = 0; lane < lanes; lane++)
      (arriving[lane] as number) += (weights[lane] as number) * (chances[at++] as number);
  }
}
