import type { Odds, Summary } from "@grimoire/engine";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "@/client/api";
import type { Bench, Rig } from "./bench";

/** Asks the worker the same thing of each set-up. Answers come labelled, and the last stay up until the next are in. */
export function useEach<Call, Result>(
  name: string,
  rigs: Rig[],
  call: Call,
  ask: (call: Call & Pick<Rig, "input">) => Promise<Result>,
): UseQueryResult<{ call: Call; answers: { label: string; found: Result }[] }> {
  const sent = rigs.map(({ label, input }) => ({ label, input }));
  return useQuery({
    queryKey: ["lab", name, call, sent],
    placeholderData: keepPreviousData,
    queryFn: async () => ({
      call,
      answers: await Promise.all(
        sent.map(async ({ label, input }) => ({ label, found: await ask({ ...call, input }) })),
      ),
    }),
  });
}

export function useEachOdds(
  { system, lab }: Bench,
  rigs: Rig[],
): UseQueryResult<{ answers: { label: string; found: Odds }[] }> {
  return useEach(
    "odds",
    rigs,
    { system, procedure: lab.procedure },
    (call) => api.engine.odds.query(call) as Promise<Odds>,
  );
}

export function measuresOf(found: Odds | undefined): [string, Summary][] {
  return found?.status === "done" ? Object.entries(found.measures as Record<string, Summary>) : [];
}
