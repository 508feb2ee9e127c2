import { InputError } from "@grimoire/engine";
import { getTRPCErrorFromUnknown, TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { createCaller } from "../router";
import { allowance } from "./allowance";
import { ENDPOINTS, type Endpoint } from "./endpoints";
import { CACHEABLE, OPEN_TO_ALL, readBody } from "./exchange";

function parametersOf({ path }: Endpoint, segments: readonly string[]): Record<string, string> | undefined {
  const pattern = path.split("/").slice(1);
  const fits =
    pattern.length === segments.length && pattern.every((part, at) => part.startsWith("{") || part === segments[at]);
  if (!fits) return undefined;
  return Object.fromEntries(
    pattern.flatMap((part, at) => (part.startsWith("{") ? [[part.slice(1, -1), segments[at] as string]] : [])),
  );
}

async function jsonOf(request: Request): Promise<object> {
  const text = await readBody(request);
  const refuse = (message: string): never => {
    throw new TRPCError({ code: "BAD_REQUEST", cause: new InputError([{ field: "body", message }]) });
  };
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch (error) {
    refuse(`must be JSON (${(error as Error).message})`);
  }
  return typeof body === "object" && body !== null && !Array.isArray(body)
    ? body
    : refuse('must be an object such as { "input": {} }');
}

function failure(thrown: unknown): Response {
  const error = getTRPCErrorFromUnknown(thrown);
  const bug = error.code === "INTERNAL_SERVER_ERROR";
  if (bug) console.error(error);
  const problems = error.cause instanceof InputError ? error.cause.problems : [];
  const body = { error: { code: error.code, message: bug ? "Grimoire has a bug here." : error.message, problems } };
  return Response.json(body, { status: getHTTPStatusCodeFromError(error), headers: OPEN_TO_ALL });
}

/** Serves the router as REST. `segments` is the path after /api/v1. */
export async function handleRest(request: Request, segments: readonly string[]): Promise<Response> {
  try {
    const fitting = ENDPOINTS.filter((endpoint) => parametersOf(endpoint, segments));
    const endpoint = fitting.find(({ method }) => method === request.method.replace("HEAD", "GET"));
    if (!endpoint) {
      throw fitting[0]
        ? new TRPCError({ code: "METHOD_NOT_SUPPORTED", message: `method: must be ${fitting[0].method}` })
        : new TRPCError({
            code: "NOT_FOUND",
            message: "path: there is no such endpoint; /api/openapi.json lists them",
          });
    }
    const reads = endpoint.method === "GET";
    const given = reads ? Object.fromEntries(new URL(request.url).searchParams) : await jsonOf(request);
    const result = await endpoint.call(createCaller(allowance()), { ...given, ...parametersOf(endpoint, segments) });
    return Response.json(result ?? null, { headers: { ...OPEN_TO_ALL, ...(reads ? CACHEABLE : {}) } });
  } catch (error) {
    return failure(error);
  }
}
