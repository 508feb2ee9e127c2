import { type AnyTRPCRouter, callTRPCProcedure, getTRPCErrorFromUnknown, getTRPCErrorShape } from "@trpc/server";
import type { Context } from "@/api/trpc";

// Both ways carry JSON, so that a call means in a worker just what it means over HTTP.
export interface Asked {
  id: number;
  path: string;
  json: string;
}

export interface Answered {
  id: number;
  /** Of `{ data }` or `{ error }`. */
  json: string;
}

/** Makes this worker answer a `createWorkerClient` with a router. */
export function serve(router: AnyTRPCRouter, ctx: Context = {}): void {
  // tRPC's fetch adapter would do, but streaming a request and a response takes longer than most calls.
  async function answer({ path, json }: Asked): Promise<string> {
    const call = { path, ctx, type: "query", input: JSON.parse(json).input } as const;
    try {
      const getRawInput = async (): Promise<unknown> => call.input;
      const data = await callTRPCProcedure({ ...call, router, getRawInput, signal: undefined, batchIndex: 0 });
      return JSON.stringify({ data });
    } catch (cause) {
      const error = getTRPCErrorShape({ ...call, config: router._def._config, error: getTRPCErrorFromUnknown(cause) });
      return JSON.stringify({ error });
    }
  }

  self.addEventListener("message", async ({ data }: MessageEvent<Asked>) => {
    self.postMessage({ id: data.id, json: await answer(data) } satisfies Answered);
  });
}
