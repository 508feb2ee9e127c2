import { execSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { expect, test } from "../visitor.ts";

const BASE = "/tools/grimoire";

test("the exported site searches, casts and works offline, from a plain file server under a sub-path", async ({
  page,
}) => {
  test.setTimeout(1_200_000);
  execSync("node export.mjs", {
    env: { ...process.env, BASE_PATH: BASE, SITE_URL: "https://example.org" },
    stdio: "inherit",
  });
  const files = sirv("out", { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${BASE}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(BASE.length);
    files(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const strays = [];
  page.context().on("response", (response) => {
    if (response.status() >= 400 || !response.url().startsWith(`${origin}${BASE}/`)) strays.push(response.url());
  });

  async function findAndCast(name) {
    await page.goto(`${origin}${BASE}/`);
    await page.getByRole("combobox").first().fill(name);
    await page.getByRole("option").first().click();
    await page.getByRole("textbox", { name: "Casting target" }).fill("55");
    await expect(page.locator('[data-band="misfire"]')).toContainText("45%");
    await page.getByRole("link", { name: `Cast ${name}` }).click();
    await page.getByRole("button", { name: `Cast ${name}`, exact: true }).click();
    await expect(page.getByRole("region", { name: "In play" })).toContainText("against 55");
    await page
      .getByRole("region", { name: "In play" })
      .getByRole("button", { name: /Back|Undo/ })
      .click();
  }

  try {
    expect(await (await fetch(`${origin}${BASE}/sitemap.xml`)).text()).toContain(
      `https://example.org${BASE}/aetherfall/spells/force/</loc>`,
    );
    await findAndCast("Force");
    await page.getByRole("button", { name: /keep offline/i }).click();
    await expect(page.getByText("Kept offline.")).toBeVisible({ timeout: 120_000 });
    expect(strays).toEqual([]);
  } finally {
    server.close();
    server.closeAllConnections();
  }

  await findAndCast("Kinesis");
  await page.goto(`${origin}${BASE}/earthdawn/spells/mind-dagger/`);
  await expect(page.getByRole("heading", { name: "Mind Dagger", level: 1 })).toBeVisible();
  await page.goto(`${origin}${BASE}/odds/`);
  await expect(page.getByRole("region", { name: "B: Wild" })).toContainText("32.40%");
});
