import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";

/**
 * Stands between the browser and the site, so that a test can cut the line or publish a release. The browser's own
 * offline switch does not reach a service worker.
 */
export async function startHost(site: string) {
  const host = {
    url: "",
    line: "up" as "up" | "cut" | "stalled",
    /** What has been sent, in bytes after gzip. */
    sent: 0,
    /** Changes a file on its way, or withholds it by returning nothing. */
    rewrite: (_path: string, body: Buffer): Buffer | undefined => body,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = createServer(async ({ url = "/", headers, socket }, response) => {
    if (host.line === "stalled") return;
    if (host.line === "cut") return socket.destroy();
    const passed = Object.entries(headers).filter(([name]) => /^(rsc|next-)/.test(name)) as [string, string][];
    const answer = await fetch(new URL(site).origin + url, { headers: passed });
    const body = host.rewrite(url, Buffer.from(await answer.arrayBuffer()));
    if (!body) return response.writeHead(404).end();
    host.sent += gzipSync(body).length;
    const type = answer.headers.get("content-type") ?? "";
    response.writeHead(answer.status, { "content-type": type, "cache-control": "no-store" }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${new URL(site).pathname.replace(/\/$/, "")}`;
  return host;
}
