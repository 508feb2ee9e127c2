// Serves the built site. `next start` would listen on every interface, and answer a broken escape in a path with a 500.
import { readdirSync } from "node:fs";
import { createServer } from "node:http";

process.env.NODE_ENV = "production";
const { default: next } = await import("next");
const hostname = process.env.HOST || "127.0.0.1";
const port = Number(process.env.PORT || 3000);
const app = next({ hostname, port });
await app.prepare();
const handle = app.getRequestHandler();

const BROKEN = { error: { code: "BAD_REQUEST", message: "path: has a % that is not a valid escape", problems: [] } };

const CHUNKS = `${process.env.BASE_PATH ?? ""}/_next/static/chunks/`;
const compressed = new Set(readdirSync(".next/static/chunks").filter((name) => name.endsWith(".br")));

/** Turns a request for a script to the copy that `compress.mjs` made. Next then serves it, with the usual headers. */
function preferBrotli(request, response) {
  const name = request.url.startsWith(CHUNKS) ? request.url.slice(CHUNKS.length) : "";
  if (!compressed.has(`${name}.br`) || !request.headers["accept-encoding"]?.split(/,\s*/).includes("br")) return;
  request.url += ".br";
  response.setHeader("Content-Type", "application/javascript; charset=UTF-8");
  response.setHeader("Content-Encoding", "br");
  response.setHeader("Vary", "Accept-Encoding");
}

const server = createServer((request, response) => {
  try {
    decodeURIComponent(request.url.split("?")[0]);
  } catch {
    response.writeHead(400, { "content-type": "application/json" }).end(JSON.stringify(BROKEN));
    return;
  }
  preferBrotli(request, response);
  handle(request, response);
});
server.on("error", ({ message }) => {
  console.error(`Grimoire cannot start: ${message}. Set PORT or HOST to another.`);
  process.exit(1);
});
server.listen(port, hostname, () =>
  console.log(`Grimoire is at http://${hostname}:${port}${process.env.BASE_PATH ?? ""}`),
);
