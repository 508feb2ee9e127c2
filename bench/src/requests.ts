import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import type { Draw } from "./draws.ts";
import { SITE } from "./stopwatch.ts";

const agent = new Agent({ keepAlive: true });

// node:http and not fetch, which would spend more of the machine on the client than on the server.
function ask(path: string, body?: object): Promise<void> {
  return new Promise((resolve, reject) => {
    request(`${SITE}/api/v1${path}`, { agent, method: body ? "POST" : "GET" }, async (response) => {
      const answer = await text(response);
      if (response.statusCode === 200) resolve();
      else reject(new Error(`${path}: ${response.statusCode} ${answer}`));
    })
      .on("error", reject)
      .end(body && JSON.stringify(body));
  });
}

export const REQUESTS = {
  search: ({ q }) => ask(`/search?q=${encodeURIComponent(q)}`),
  play: ({ system, procedure, sent, q }) => ask(`/${system}/${procedure}/play`, { input: sent, seed: q }),
  odds: ({ system, procedure, sent }) => ask(`/${system}/${procedure}/odds`, { input: sent }),
  "whole list": ({ system }) => ask(`/${system}/entries`),
  "run of 5": ({ system, series, sent }) => ask(`/${system}/series/${series}`, { input: sent, casts: 5 }),
  "run of 50": ({ system, series, sent }) => ask(`/${system}/series/${series}`, { input: sent, casts: 50 }),
  "100k casts": ({ system, procedure, sent }) =>
    ask(`/${system}/${procedure}/simulate`, { input: sent, trials: 100_000, seed: 1 }),
} satisfies Record<string, (draw: Draw) => Promise<void>>;
