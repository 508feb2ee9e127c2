import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { newApp, ROOT, run } from "./outside.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** A folder outside the checkout. */
    outside: string;
    /** An app there, with the examples, that has installed the two tarballs. */
    app: string;
  }
}

export default async function setup({ provide }: TestProject): Promise<() => void> {
  const outside = realpathSync(mkdtempSync(join(tmpdir(), "grimoire-packages-")));
  const app = newApp(join(outside, "app"));
  provide("outside", outside);
  provide("app", app);

  // A relative folder with a space in its name must be the caller's, and arrive whole.
  await run(outside, "npm", ["--prefix", ROOT, "run", "pack", "--", "packed here"]);
  const tarballs = readdirSync(join(outside, "packed here")).map((name) => join(outside, "packed here", name));
  await run(app, "npm", ["install", "--no-audit", "--no-fund", ...tarballs]);
  for (const example of ["chat-bot", "plain-page"]) {
    cpSync(join(ROOT, "examples", example), join(app, example), { recursive: true });
  }
  return () => rmSync(outside, { recursive: true, force: true });
}
