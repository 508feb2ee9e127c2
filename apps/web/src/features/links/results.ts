import type { QueryCache } from "@tanstack/react-query";
import { fingerprint } from "./summary";

const ENGINE_CALLS: unknown[] = ["odds", "view", "forecast", "outlooks"];
const known = new WeakMap<object, number>();

// Browsers differ in the last digits of a power or a logarithm.
function rounded(_: string, value: unknown): unknown {
  return typeof value === "number" ? Number(value.toPrecision(8)) : value;
}

function fingerprintOf(value: object): number {
  const print = known.get(value) ?? fingerprint(JSON.stringify(value, rounded));
  known.set(value, print);
  return print;
}

/** A fingerprint of each question that the page is putting to the engine, with one of the answer. */
export function resultsIn(cache: QueryCache): [number, number][] {
  return cache.findAll({ type: "active" }).flatMap(({ queryKey, state: { data } }) => {
    const answered = ENGINE_CALLS.includes(queryKey[0]) && typeof data === "object" && data !== null;
    return answered ? [[fingerprint(queryKey), fingerprintOf(data)] as [number, number]] : [];
  });
}

/** Whether a question that the sender's page asked has another answer here. */
export function differs(sent: readonly [number, number][], cache: QueryCache): boolean {
  const answers = new Map(sent);
  return resultsIn(cache).some(([question, answer]) => (answers.get(question) ?? answer) !== answer);
}
