import { deflateSync, inflateSync } from "node:zlib";
import { test as base } from "./visitor.ts";

export const test = base.extend({
  permissions: ["clipboard-read", "clipboard-write"],
  /** A clean browser. */
  reader: async ({ browser }, use) => {
    const reader = await browser.newPage();
    await use(reader);
    await reader.close();
  },
});

export const problem = (page) => page.getByRole("main").getByRole("alert").filter({ hasText: /./ });

/** A link with some of what it holds replaced. */
export function altered(link, change) {
  const [, address, packed] = /^(.*#(?:odds=)?)(.*)$/.exec(link);
  const held = JSON.parse(inflateSync(Buffer.from(packed, "base64url")));
  return address + deflateSync(JSON.stringify({ ...held, ...change(held) })).toString("base64url");
}
