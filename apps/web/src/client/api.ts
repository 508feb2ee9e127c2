import { createTRPCClient, type TRPCClient, TRPCClientError, type TRPCLink } from "@trpc/client";
import type { AnyTRPCRouter } from "@trpc/server";
import { observable } from "@trpc/server/observable";
import type { AppRouter } from "@/api/router";
import type { Answered, Asked } from "./serve";

export interface WorkerClient<Router extends AnyTRPCRouter = AppRouter> {
  api: TRPCClient<Router>;
  /** Stops the worker and fails what it was doing. The next call starts another. */
  stop(): void;
}

type Reply = { data: unknown } | { error: object } | Error;

/** A tRPC client whose calls go to the router in a Web Worker, which starts on the first call. */
export function createWorkerClient<Router extends AnyTRPCRouter = AppRouter>(
  spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
): WorkerClient<Router> {
  const waiting = new Map<number, (reply: Reply) => void>();
  let worker: Worker | undefined;
  let asked = 0;

  function stop(reason = "The work was stopped."): void {
    worker?.terminate();
    worker = undefined;
    for (const settle of [...waiting.values()]) settle(new Error(reason));
  }

  function start(): Worker {
    const started = spawn();
    started.addEventListener("message", ({ data: { id, json } }: MessageEvent<Answered>) =>
      waiting.get(id)?.(JSON.parse(json)),
    );
    started.addEventListener("error", () =>
      stop("The rules could not be loaded. Check your connection and try again."),
    );
    return started;
  }

  const link: TRPCLink<AnyTRPCRouter> =
    () =>
    ({ op: { path, input } }) =>
      observable((observer) => {
        const id = asked++;
        worker ??= start();
        worker.postMessage({ id, path, json: JSON.stringify({ input }) } satisfies Asked);
        waiting.set(id, (reply) => {
          if (reply instanceof Error || "error" in reply) return observer.error(TRPCClientError.from(reply));
          observer.next({ result: reply });
          observer.complete();
        });
        return () => void waiting.delete(id);
      });
  return { api: createTRPCClient<Router>({ links: [link] }), stop: () => stop() };
}

export const { api } = createWorkerClient();
