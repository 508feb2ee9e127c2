// Serves the built site. `next start` would listen on every interface, and answer a broken escape in a path with a 500.
import { createServer } from "node:http";

process.env.NODE_ENV = "production";
const { default: next } = await import("next");
const hostname = process.env.HOST || "127.0.0.1";
const port = Number(process.env.PORT || 3000);
const app = next({ hostname, port });
await app.prepare();
const handle = app.getRequestHandler();

const BROKEN = { error: { code: "BAD_REQUEST", message: "path: has a % that is not a valid escape", problems: [] } };

const server = createServer((request, response) => {
  try {
    decodeURIComponent(request.url.split("?")[0]);
  } catch {
    response.writeHead(400, { "content-type": "application/json" }).end(JSON.stringify(BROKEN));
    return;
  }
  handle(request, response);
});
server.on("error", ({ message }) => {
  console.error(`Grimoire cannot start: ${message}. Set PORT or HOST to another.`);
  process.exit(1);
});
server.listen(port, hostname, () =>
  console.log(`Grimoire is at http://${hostname}:${port}${process.env.BASE_PATH ?? ""}`),
);
