import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import sirv from "sirv";
import { afterAll, beforeAll, expect, inject, it } from "vitest";
import { launchOptions } from "../../apps/web/e2e/chromium.ts";
import { run, SYSTEMS } from "./outside.ts";

const app = inject("app");
const server = createServer(sirv(app, { dev: true }));
const WAIT = { timeout: 30_000 };
let browser: Browser;

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  browser = await chromium.launch(launchOptions);
});

afterAll(async () => {
  await browser?.close();
  server.close();
});

async function open() {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/plain-page/`);
  await page.getByRole("heading", { name: "Force" }).waitFor();
  return page;
}

it("shows a spell's odds on a page with no bundler, and follows the search", async () => {
  const page = await open();
  expect(await page.getByRole("cell").allTextContents()).toEqual(["46%", "11%", "20%", "20%", "3%"]);
  await page.getByLabel("Spell").fill("heal");
  await page.getByRole("heading", { name: "Mend" }).waitFor();
  await page.getByLabel("Spell").fill("amplify");
  await page.getByText("Amplify is not in the book").waitFor();
  await page.getByLabel("Spell").fill("zzzqqq");
  await page.getByRole("heading", { name: "No spell matches" }).waitFor();
  expect(await page.getByRole("row").count()).toBe(0);
});

it("casts on the page what the bot casts in Node, from the same seed", async () => {
  const { createHandler } = createRequire(import.meta.url)(join(app, "chat-bot/handler.js"));
  const [, ...lines] = (await createHandler(() => "tuesday")("a", "!cast force")).split("\n");
  expect(lines[0]).toContain("Casting roll");

  const page = await open();
  await page.getByLabel("Seed").fill("tuesday");
  await page.getByRole("button", { name: "Cast" }).click();
  await expect.poll(() => page.getByRole("listitem").allTextContents(), WAIT).toEqual(lines);
});

it("gives the same casts and odds in Chromium as in Node, in every system", async () => {
  const page = await open();
  const imports = Object.fromEntries(
    ["engine", "content"].flatMap((name) =>
      SYSTEMS.map((id) => [`@grimoire/${name}/${id}`, `/node_modules/@grimoire/${name}/dist/systems/${id}/index.js`]),
    ),
  );
  await page.addScriptTag({ type: "importmap", content: JSON.stringify({ imports }) });

  const tour = 'import("./tour.js").then(({ tour }) => JSON.stringify(tour))';
  const inChromium = JSON.parse(await page.evaluate(tour.replace("./", "/")));
  expect(Object.keys(inChromium)).toEqual(SYSTEMS);
  expect(inChromium).toEqual(JSON.parse(await run(app, "node", ["--eval", `${tour}.then(console.log)`])));
});
