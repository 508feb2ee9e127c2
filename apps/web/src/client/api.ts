import { createTRPCClient, httpLink, type TRPCClient } from "@trpc/client";
import type { AnyTRPCRouter } from "@trpc/server";
import type { AppRouter } from "@/api/router";
import type { Answered, Asked } from "./serve";

export interface WorkerClient<Router extends AnyTRPCRouter = AppRouter> {
  api: TRPCClient<Router>;
  /** Stops the worker and fails what it was doing. The next call starts another. */
  stop(): void;
}

/** All that tRPC reads of a response. A real one streams its body, and so is read several tasks later. */
type Reply = Pick<Response, "ok" | "json">;

/** A tRPC client whose calls go to the router in a Web Worker, which starts on the first call. */
export function createWorkerClient<Router extends AnyTRPCRouter = AppRouter>(
  spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
): WorkerClient<Router> {
  const waiting = new Map<number, { resolve(response: Reply): void; reject(error: unknown): void }>();
  let worker: Worker | undefined;
  let asked = 0;

  function stop(reason = "The work was stopped."): void {
    worker?.terminate();
    worker = undefined;
    for (const { reject } of waiting.values()) reject(new Error(reason));
    waiting.clear();
  }

  function start(): Worker {
    const started = spawn();
    started.addEventListener("message", ({ data: { id, status, body } }: MessageEvent<Answered>) => {
      waiting.get(id)?.resolve({ ok: status < 400, json: async () => JSON.parse(body) });
      waiting.delete(id);
    });
    started.addEventListener("error", () =>
      stop("The rules could not be loaded. Check your connection and try again."),
    );
    return started;
  }

  function post(url: RequestInfo | URL, init?: { body?: unknown; signal?: AbortSignal | null }): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const id = asked++;
      waiting.set(id, { resolve, reject });
      init?.signal?.addEventListener("abort", () => waiting.delete(id) && reject(init.signal?.reason));
      worker ??= start();
      worker.postMessage({ id, url: String(url), body: init?.body as string | undefined } satisfies Asked);
    });
  }

  const link = httpLink<AnyTRPCRouter>({ url: "http://worker.invalid/trpc", methodOverride: "POST", fetch: post });
  return { api: createTRPCClient<Router>({ links: [link] }), stop: () => stop() };
}

export const { api } = createWorkerClient();
