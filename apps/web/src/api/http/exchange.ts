import { TRPCError } from "@trpc/server";
import { HTTP_LIMITS } from "./limits";

/** The API holds no user data and takes no credentials, so any origin may call it. */
export const OPEN_TO_ALL = { "access-control-allow-origin": "*" };

/** Content changes only with a release. */
export const CACHEABLE = { "cache-control": "public, max-age=3600, stale-while-revalidate=86400" };

export function preflight(): Response {
  const headers = {
    ...OPEN_TO_ALL,
    "access-control-allow-methods": "GET, POST",
    "access-control-allow-headers": "*",
    "access-control-max-age": "86400",
  };
  return new Response(null, { status: 204, headers });
}

/** A request's body as text. It stops reading as soon as the limit is passed. */
export async function readBody({ body, headers }: Request): Promise<string> {
  const refuse = (): never => {
    throw new TRPCError({
      code: "PAYLOAD_TOO_LARGE",
      message: `body: must be at most ${HTTP_LIMITS.bodyBytes / 1024} kB`,
    });
  };
  if (Number(headers.get("content-length")) > HTTP_LIMITS.bodyBytes) refuse();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > HTTP_LIMITS.bodyBytes) refuse();
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
