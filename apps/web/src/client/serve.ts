import type { AnyTRPCRouter } from "@trpc/server";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import type { Context } from "@/api/trpc";

export interface Asked {
  id: number;
  url: string;
  body: string | undefined;
}

export interface Answered {
  id: number;
  status: number;
  body: string;
}

/** Makes this worker answer a `createWorkerClient` with a router. */
export function serve(router: AnyTRPCRouter, context: Context = {}): void {
  self.addEventListener("message", async ({ data: { id, url, body } }: MessageEvent<Asked>) => {
    const req = new Request(url, { method: "POST", body, headers: { "content-type": "application/json" } });
    const response = await fetchRequestHandler({
      endpoint: "/trpc",
      req,
      router,
      allowMethodOverride: true,
      createContext: () => context,
    });
    self.postMessage({ id, status: response.status, body: await response.text() } satisfies Answered);
  });
}
