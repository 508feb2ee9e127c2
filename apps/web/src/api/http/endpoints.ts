import type { SystemId } from "@grimoire/engine/systems";
import { SYSTEM_IDS } from "@grimoire/engine/systems";
import type { createCaller } from "../router";

type Caller = ReturnType<typeof createCaller>;

/** The path's parameters, with the query string's or the body's. The router validates them. */
type Asked = Record<string, unknown>;

export interface Endpoint {
  method: "GET" | "POST";
  /** Under /api/v1. A name in braces is a parameter. */
  path: string;
  summary: string;
  call(caller: Caller, asked: Asked): Promise<unknown>;
}

// A query string is all text. What does not read as its type is passed on, for the router to refuse by name.
function searchOf({ limit, rules, ...rest }: Asked): never {
  const flags: Record<string, boolean> = { true: true, false: false };
  return { ...rest, limit: limit === undefined ? limit : Number(limit), rules: flags[String(rules)] ?? rules } as never;
}

async function systemSummary(caller: Caller, id: SystemId): Promise<object> {
  const { rulesVersion, procedures, views, series } = await caller.engine.describe({ system: id });
  return { id, rulesVersion, procedures, views, series };
}

/** The REST face of the router. */
export const ENDPOINTS: readonly Endpoint[] = [
  {
    method: "GET",
    path: "/search",
    summary: "Search entries, and with rules=true also rules and glossary terms",
    call: (api, asked) => api.spells.search(searchOf(asked)),
  },
  {
    method: "GET",
    path: "/systems",
    summary: "The systems, with the names of their procedures",
    call: (api) => Promise.all(SYSTEM_IDS.map((id) => systemSummary(api, id))),
  },
  {
    method: "GET",
    path: "/systems/{system}",
    summary: "One system's example casters, house rules and procedures",
    call: (api, asked) => api.engine.describe(asked as never),
  },
  {
    method: "GET",
    path: "/{system}/entries",
    summary: "Every spell or Working of a system, with its tables",
    call: (api, asked) => api.spells.book(asked as never),
  },
  {
    method: "GET",
    path: "/{system}/entries/{slug}",
    summary: "One spell or Working",
    call: (api, { system, slug }) => api.spells.get({ id: `${system}/${slug}` }),
  },
  {
    method: "GET",
    path: "/{system}/rules",
    summary: "A system's rules reference and glossary",
    call: (api, asked) => api.rules.book(asked as never),
  },
  {
    method: "GET",
    path: "/{system}/rules/{id}",
    summary: "One rule, by an id such as AF-R6",
    call: (api, asked) => api.rules.get(asked as never),
  },
  {
    method: "POST",
    path: "/{system}/views/{view}",
    summary: "A look-up that rolls nothing",
    call: (api, asked) => api.engine.view(asked as never),
  },
  {
    method: "POST",
    path: "/{system}/series/{series}",
    summary: "The odds of a run of casts",
    call: (api, asked) => api.engine.forecast(asked as never),
  },
  {
    method: "POST",
    path: "/{system}/{procedure}/play",
    summary: "Play on the answers given, then on the seed, or pause with the next question",
    call: (api, asked) => api.engine.play(asked as never),
  },
  {
    method: "POST",
    path: "/{system}/{procedure}/odds",
    summary: "The odds, from the start or after the answers given",
    call: (api, asked) => api.engine.odds(asked as never),
  },
  {
    method: "POST",
    path: "/{system}/{procedure}/simulate",
    summary: "Roll many times from a seed, and tally",
    call: (api, asked) => api.engine.simulate(asked as never),
  },
];
