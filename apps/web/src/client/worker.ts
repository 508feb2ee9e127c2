import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { appRouter } from "@/api/router";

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

// The same router that the server has, so that casting needs no network and never blocks typing.
self.addEventListener("message", async ({ data: { id, url, body } }: MessageEvent<Asked>) => {
  const req = new Request(url, { method: "POST", body, headers: { "content-type": "application/json" } });
  const response = await fetchRequestHandler({ endpoint: "/trpc", req, router: appRouter, allowMethodOverride: true });
  self.postMessage({ id, status: response.status, body: await response.text() } satisfies Answered);
});
