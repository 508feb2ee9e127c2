import { loadSpellbook } from "@grimoire/content";
import type { Page } from "@playwright/test";
import { startHost } from "./host.ts";
import { expect, test as visit } from "./visitor.ts";

// These need a production build, since only a build has a release to keep.
const test = visit.extend<{ host: Awaited<ReturnType<typeof startHost>> }>({
  host: async ({ baseURL }, use) => {
    const host = await startHost(baseURL);
    await use(host);
    host.stop();
  },
});

const title = (page: Page) => page.getByRole("heading", { level: 1 });
const offer = (page: Page) => page.getByRole("button", { name: /^Keep offline/ });

async function keep(page: Page, url: string) {
  await page.goto(`${url}/systems`);
  await offer(page).click();
  await expect(page.getByText("Kept offline.")).toBeVisible({ timeout: 90_000 });
}

async function castForce(page: Page) {
  await page.getByRole("link", { name: "Cast Force" }).click();
  await page.getByRole("button", { name: "My dice: Cast Force" }).click();
  await page.getByRole("textbox", { name: "Casting roll (d100)" }).fill("30");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "In play" })).toContainText("margin 24, Standard");
}

test("after one tap, search, an entry and a cast work with no network", async ({ page, host }) => {
  await keep(page, host.url);
  host.line = "cut";
  await page.getByRole("button", { name: "Search", exact: true }).click();
  await page.getByRole("dialog").getByRole("combobox").fill("force");
  await page
    .getByRole("option", { name: /^Force.*Aetherfall/ })
    .first()
    .click();
  await expect(title(page)).toHaveText("Force");
  await expect(page).toHaveTitle("Force · Aetherfall · Grimoire");
  await expect(page.getByText("The target takes 1d4 damage")).toBeVisible();
  await castForce(page);
});

test("every kind of page opens with no network", async ({ page, host }) => {
  test.slow();
  const sitemap = await (await page.request.get(`${host.url}/sitemap.xml`)).text();
  const paths = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => new URL(url).pathname);
  await keep(page, host.url);
  host.line = "cut";
  for (const path of paths.filter((path) => !/\/(spells|workings)\/./.test(path))) {
    await page.goto(new URL(path, host.url).href);
    await expect(page.locator("[aria-busy=true]"), path).toHaveCount(0);
    await expect(title(page), path).not.toHaveText("No such page");
    await expect(page.getByRole("main").getByRole("alert"), path).toHaveCount(0);
  }
  for (const system of ["aetherfall", "iron-and-aether", "agate", "niyala", "earthdawn"] as const) {
    const { name, slug } = (await loadSpellbook(system)).entries.at(-1);
    await page.goto(`${host.url}/${system}/${system === "agate" ? "workings" : "spells"}/${slug}`);
    await expect(title(page)).toHaveText(name);
    await expect(page.getByRole("region", { name: "Your odds" })).toContainText("%");
  }
  for (const path of ["/aetherfall/spells/forse", "/nowhere/force"]) {
    await page.goto(host.url + path);
    await expect(title(page)).toHaveText("No such page");
  }
});

test("a signal too weak to answer falls back to the copy", async ({ page, host }) => {
  await keep(page, host.url);
  host.line = "stalled";
  await page.getByRole("link", { name: "Glossary" }).click();
  await expect(title(page)).toHaveText("Glossary");
});

test("the size on the button is what is downloaded", async ({ page, host }) => {
  await page.goto(`${host.url}/systems`);
  const stated = Number(/([\d.]+) MB/.exec(await offer(page).innerText())?.[1]);
  host.sent = 0;
  await offer(page).click();
  await expect(page.getByText("Kept offline.")).toBeVisible({ timeout: 90_000 });
  expect(Math.abs(host.sent / 1e6 - stated)).toBeLessThan(0.1);

  await page.getByRole("button", { name: "Remove the offline copy" }).click();
  await expect(offer(page)).toBeVisible();
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test("a download that breaks off says so, and can be tried again", async ({ page, host }) => {
  await page.goto(`${host.url}/systems`);
  host.rewrite = (path, body) => (path.includes("/glossary") ? undefined : body);
  await offer(page).click();
  await expect(page.getByText("That did not work")).toBeVisible({ timeout: 90_000 });
  host.rewrite = (_, body) => body;
  await offer(page).click();
  await expect(page.getByText("Kept offline.")).toBeVisible({ timeout: 90_000 });
});

test("a new release replaces the old copy without breaking an open tab", async ({ page, context, host }) => {
  await keep(page, host.url);
  const keptFiles = (tab: Page) =>
    tab.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
  const before = await keptFiles(page);

  // The release renames every script, and the host no longer has the old ones.
  host.rewrite = (path, body) => {
    if (path.endsWith("/sw.js")) return Buffer.from(String(body).replaceAll(/(_next\/static\/[^"]+\.js)"/g, '$1?new"'));
    return /_next\/static\/.*\.js$/.test(path) ? undefined : body;
  };
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const waiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await expect.poll(waiting, { timeout: 90_000 }).toBe(true);

  await page.goto(`${host.url}/aetherfall/spells/force`);
  await castForce(page);
  await page.close();

  // A tab that opens before the old worker has stopped would keep it in charge, so each look uses a fresh one.
  await expect(async () => {
    const tab = await context.newPage();
    await tab.goto(`${host.url}/robots.txt`);
    const after = await keptFiles(tab).finally(() => tab.close());
    expect(after.filter((url) => url.endsWith(".js"))).toEqual([]);
    expect(after).toHaveLength(before.length);
  }).toPass({ timeout: 60_000 });
});

test("the site can be installed as an app", async ({ page, host }) => {
  await page.goto(`${host.url}/systems`);
  const address = await page.locator("link[rel=manifest]").evaluate((link: HTMLLinkElement) => link.href);
  const manifest = await (await page.request.get(address)).json();
  expect(manifest).toMatchObject({ name: "Grimoire", display: "standalone" });
  expect(new URL(manifest.start_url, address).href).toBe(`${host.url}/`);
  const sides = new Set();
  for (const { src } of manifest.icons) {
    // A PNG gives its width at byte 16.
    sides.add((await (await page.request.get(new URL(src, address).href)).body()).readUInt32BE(16));
  }
  expect(sides).toEqual(new Set([192, 512]));
});
