import { getTRPCErrorShape, TRPCError } from "@trpc/server";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { appRouter } from "../router";
import { allowance } from "./allowance";
import { CACHEABLE, OPEN_TO_ALL, readBody } from "./exchange";
import { HTTP_LIMITS } from "./limits";

const ENDPOINT = "/api/trpc";

/** Serves the router to tRPC clients. */
export async function handleRpc(request: Request): Promise<Response> {
  const { method, headers, url } = request;
  let req = request;
  try {
    if (method === "POST") req = new Request(url, { method, headers, body: await readBody(request) });
  } catch (error) {
    if (!(error instanceof TRPCError)) throw error;
    const shape = getTRPCErrorShape({
      config: appRouter._def._config,
      error,
      type: "query",
      path: undefined,
      input: undefined,
      ctx: undefined,
    });
    return Response.json({ error: shape }, { status: shape.data.httpStatus, headers: OPEN_TO_ALL });
  }
  const { pathname } = new URL(url);
  return fetchRequestHandler({
    endpoint: pathname.slice(0, pathname.indexOf(ENDPOINT) + ENDPOINT.length),
    req,
    router: appRouter,
    allowMethodOverride: true,
    maxBatchSize: HTTP_LIMITS.batch,
    createContext: () => allowance(),
    responseMeta({ info, errors }) {
      const content =
        method === "GET" && errors.length === 0 && info?.calls.every(({ path }) => !path.startsWith("engine."));
      return { headers: { ...OPEN_TO_ALL, ...(content ? CACHEABLE : {}) } };
    },
  });
}
