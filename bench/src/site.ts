import { type ChildProcess, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const WEB = fileURLToPath(new URL("../../apps/web", import.meta.url));
const PORT = "3472";

/** Builds the site if it has changed, and serves it on loopback as `npm start` does. */
export async function startSite(): Promise<{ url: string; server: ChildProcess; stop(): Promise<void> }> {
  execSync("turbo run build --filter=@grimoire/web --output-logs=errors-only", { stdio: ["ignore", "ignore", 2] });
  const env = { ...process.env, PORT, HOST: "127.0.0.1" };
  const server = spawn(process.execPath, ["serve.mjs"], { cwd: WEB, env, stdio: ["ignore", "ignore", 2] });
  const exited = once(server, "exit");
  const url = `http://127.0.0.1:${PORT}`;
  while (!(await fetch(url).catch(() => false))) {
    if (server.exitCode !== null) throw new Error("The site did not start.");
    await setTimeout(200);
  }
  return {
    url,
    server,
    async stop() {
      server.kill();
      await exited;
    },
  };
}
