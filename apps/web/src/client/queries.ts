import type { Answer, Forecast, Odds, Outlook } from "@grimoire/engine";
import type { SystemId } from "@grimoire/engine/systems";
import { keepPreviousData, type UseQueryResult, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import type { inferRouterOutputs } from "@trpc/server";
import { use, useMemo } from "react";
import type { AppRouter } from "@/api/router";
import { useShelf } from "@/features/homebrew/use-homebrew";
import { api } from "./api";
import {
  type EntryOf,
  inputFor,
  type Options,
  type ProcedureName,
  type ProcedureOf,
  type SeriesName,
  type SeriesOf,
  type ViewName,
  type ViewOf,
} from "./calls";

/** Whom a query is about. `useCaster` returns one. */
export interface Subject<Id extends SystemId> {
  system: Id;
  sheet: object;
  switches: object;
}

export type Description = inferRouterOutputs<AppRouter>["engine"]["describe"];

const descriptions = new Map<SystemId, Promise<Description>>();

export function loadDescription(system: SystemId): Promise<Description> {
  const description = descriptions.get(system) ?? api.engine.describe.query({ system });
  descriptions.set(system, description);
  return description;
}

/**
 * A system's templates, house rules and names. It suspends until the worker has them. Nearly every part of a screen
 * reads it, and it never changes, so it is spared the cost of a query.
 */
export function useDescription(system: SystemId): Description {
  return use(loadDescription(system));
}

/** Every entry of a system, and then its homebrew. It suspends until the worker and storage have given them. */
export function useEntries<Id extends SystemId>(system: Id): EntryOf<Id>[] {
  const { data } = useSuspenseQuery({ queryKey: ["book", system], queryFn: () => api.spells.book.query({ system }) });
  const { packs } = useShelf();
  return useMemo(() => {
    const homebrew = packs.flatMap((pack) => (pack.on && pack.system === system ? pack.spells : []));
    return [...data.entries, ...homebrew] as unknown as EntryOf<Id>[];
  }, [data, packs, system]);
}

// The last answer stays up while the next is worked out, so that figures change without flickering.
function useCall<Result, Call>(
  name: string,
  call: Call | undefined,
  send: (call: Call) => Promise<unknown>,
): UseQueryResult<Result> {
  return useQuery({
    queryKey: [name, call],
    queryFn: () => send(call as Call) as Promise<Result>,
    enabled: call !== undefined,
    placeholderData: call === undefined ? undefined : keepPreviousData,
  }) as UseQueryResult<Result>;
}

/** The odds of a procedure, with its preview. Like the hooks below, it rests while `options` is undefined. */
export function useOdds<Id extends SystemId, Name extends ProcedureName<Id>>(
  subject: Subject<Id>,
  procedure: Name,
  options: Options<Id, ProcedureOf<Id, Name>> | undefined,
  answers?: Answer[],
): UseQueryResult<Odds<ProcedureOf<Id, Name>>> {
  const call = options && {
    system: subject.system,
    procedure,
    input: inputFor(subject, options),
    answers: answers as (string | number[])[] | undefined,
  };
  return useCall("odds", call, (sent) => api.engine.odds.query(sent));
}

export function useView<Id extends SystemId, Name extends ViewName<Id>>(
  subject: Subject<Id>,
  view: Name,
  options: Options<Id, ViewOf<Id, Name>> | undefined,
): UseQueryResult<ReturnType<ViewOf<Id, Name>["of"]>> {
  const call = options && { system: subject.system, view, input: inputFor(subject, options) };
  return useCall("view", call, (sent) => api.engine.view.query(sent));
}

export function useForecast<Id extends SystemId, Name extends SeriesName<Id>>(
  subject: Subject<Id>,
  series: Name,
  options: Options<Id, SeriesOf<Id, Name>["procedure"]> | undefined,
  casts?: number,
): UseQueryResult<Forecast> {
  const call = options && { system: subject.system, series, input: inputFor(subject, options), casts };
  return useCall("forecast", call, (sent) => api.engine.forecast.query(sent));
}

/** The subject's prospects with each of `spells`, or else with every built-in entry, by id. */
export function useOutlooks(
  subject: Subject<SystemId>,
  spells?: readonly object[],
): UseQueryResult<Record<string, Outlook>> {
  const call = { system: subject.system, input: inputFor(subject, spells ? { spells } : {}) };
  return useCall("outlooks", call, (sent) => api.engine.outlooks.query(sent));
}
