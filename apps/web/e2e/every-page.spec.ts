import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./visitor.ts";

const SYSTEMS = {
  aetherfall: "spells/force",
  "iron-and-aether": "spells/fireball",
  agate: "workings/cinder-lash",
  niyala: "spells/kindle",
  earthdawn: "spells/mind-dagger",
};
const SHARED = [
  "/",
  "/spells",
  "/odds",
  "/casters",
  "/homebrew",
  "/homebrew/edit?system=agate",
  "/glossary",
  "/systems",
  "/pinned",
  "/developers",
  "/about",
];

async function weight(request, urls) {
  const bodies = await Promise.all([...new Set(urls)].map(async (url) => (await request.get(url)).body()));
  return bodies.reduce((bytes, body) => bytes + gzipSync(body).length, 0);
}

async function settle(page) {
  await page.waitForLoadState("networkidle");
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

async function inspect(page, request, baseURL, path) {
  const complaints = [];
  const heard = (message) => message.type() === "error" && complaints.push(message.text());
  const sent = (asked) => asked.url().startsWith(baseURL) || complaints.push(asked.url());
  page.on("console", heard).on("request", sent);
  await page.setViewportSize({ width: 320, height: 700 });
  const html = await (await page.goto(path)).text();
  await settle(page);

  const scripts = [...html.matchAll(/<script[^>]*? src="([^"]+)"[^>]*>/g)].filter(([tag]) => !/nomodule/i.test(tag));
  expect(scripts.length).toBeGreaterThan(0);
  expect
    .soft(
      await weight(
        request,
        scripts.map(([, url]) => url),
      ),
      `JavaScript on ${path}`,
    )
    .toBeLessThanOrEqual(200_000);

  await page.evaluate(() => {
    for (const fold of document.querySelectorAll("[data-workspace] details.fold")) fold.open = true;
  });
  await settle(page);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), `width of ${path}`)
    .toBeLessThanOrEqual(320);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // Only colours differ between the themes.
    const axe =
      colorScheme === "dark"
        ? new AxeBuilder({ page }).withRules(["color-contrast", "link-in-text-block"])
        : new AxeBuilder({ page });
    const found = (await axe.analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`);
    expect.soft(found, `axe on ${path}, ${colorScheme}`).toEqual([]);
  }
  expect.soft(complaints, `errors and third parties on ${path}`).toEqual([]);
  page.off("console", heard).off("request", sent);
}

test.describe.configure({ timeout: 400_000 });

for (const path of SHARED) {
  test(`${path} is light, accessible, fits 320 px and calls nobody else`, ({ page, request, baseURL }) =>
    inspect(page, request, baseURL, path));
}

for (const [system, entry] of Object.entries(SYSTEMS)) {
  test(`each page of ${system} is light, accessible, fits 320 px and calls nobody else`, async ({
    page,
    request,
    baseURL,
  }) => {
    await inspect(page, request, baseURL, `/${system}`);
    const tabs = await page
      .locator("main nav")
      .first()
      .getByRole("link")
      .evaluateAll((links) => links.map((link) => link.pathname));
    expect(tabs).toContain(`/${system}/cast`);
    for (const path of [`/${system}/${entry}`, ...tabs]) await inspect(page, request, baseURL, path);
  });

  test(`the worker loads at most 150 kB for ${system}`, async ({ page, request }) => {
    await page.goto(`/${system}/cast`);
    await settle(page);
    const [worker] = page.workers();
    const loaded = await worker.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(loaded.length).toBeGreaterThan(2);
    expect(await weight(request, [worker.url(), ...loaded])).toBeLessThanOrEqual(150_000);
  });
}

test("the server sends its security headers", async ({ request }) => {
  const headers = (await request.get("/")).headers();
  expect(headers["content-security-policy"]).toContain("default-src 'self'");
  expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "x-frame-options": "DENY" });
});

test("a script comes as Brotli to those who take it, with the same text and headers", async ({ request }) => {
  const [script] = (await (await request.get("/")).text()).match(/\/_next\/static\/chunks\/[^"]+\.js/);
  const [plain, brotli] = await Promise.all(
    ["identity", "gzip, br"].map((taken) => request.get(script, { headers: { "accept-encoding": taken } })),
  );
  expect([plain, brotli].map((reply) => reply.headers()["content-encoding"])).toEqual([undefined, "br"]);
  expect(await brotli.text()).toBe(await plain.text());
  for (const name of ["content-type", "cache-control", "content-security-policy"]) {
    expect(brotli.headers()[name]).toBe(plain.headers()[name]);
  }
});

test("the API answers another origin, over REST and tRPC", async ({ request }) => {
  const preflight = await request.fetch("/api/v1/aetherfall/cast/odds", { method: "OPTIONS" });
  expect(preflight.headers()["access-control-allow-origin"]).toBe("*");
  expect((await request.get("/api/v1/%E0")).status()).toBe(400);
  const data = { input: { spell: "aetherfall/force", caster: { target: 55 }, assumeKnown: true } };
  const odds = await (await request.post("/api/v1/aetherfall/cast/odds", { data })).json();
  expect(odds.measures.result.chances.misfire).toBeCloseTo(0.45, 9);
  const found = await (
    await request.get("/api/trpc/spells.search", { params: { input: '{"q":"force","system":"aetherfall"}' } })
  ).json();
  expect(found.result.data.items[0]).toMatchObject({ id: "aetherfall/force", name: "Force", system: "aetherfall" });
  expect((await (await request.get("/api/openapi.json")).json()).openapi).toBe("3.1.0");
});
