// Usage, with the site running: pnpm --filter @grimoire/bench bench:search [URL]
// Times a keystroke to its painted results, and a sort by the caster's odds, in Chromium with the CPU slowed 4x.
import { loadSpellbook } from "@grimoire/content";
import { SYSTEM_IDS } from "@grimoire/engine/systems";
import { chromium, type Locator, type Page } from "@playwright/test";
import { launchOptions } from "../../apps/web/e2e/chromium.ts";

const SITE = process.argv[2] ?? "http://127.0.0.1:3000";
const SLOWDOWN = 4;
const TYPED = ["fireball", "heal wounds", "barier", "invisible", "casters mark", "the wall", "ward cost<=4 -ritual"];

interface Timing {
  /** From the event to the frame that shows its answer. */
  total: number;
  /** The part of that for which a worker had a question. */
  inWorker: number;
}

// Chromium slows only the page's own thread, so this notes when a worker is busy and `slowed` charges for it.
const WATCH = `{
  const post = Worker.prototype.postMessage;
  let open = 0, since = 0, inWorker = 0;
  Worker.prototype.postMessage = function (asked) {
    if (open++ === 0) since = performance.now();
    const heard = ({ data, timeStamp }) => {
      if (data.id !== asked.id) return;
      this.removeEventListener("message", heard);
      if (--open === 0) inWorker += timeStamp - since;
    };
    this.addEventListener("message", heard);
    post.call(this, asked);
    if (asked.url.includes("outlooks")) window.oddsAgain = () => new Promise((resolve) => {
      const start = performance.now();
      this.addEventListener("message", () => resolve(performance.now() - start), { once: true });
      post.call(this, { ...asked, id: -1 });
    });
  };
  window.idle = () => open === 0;
  window.time = (type, selector) => {
    window.timed = new Promise((resolve) => addEventListener(type, ({ timeStamp }) => {
      inWorker = 0;
      const look = () => {
        if (!document.querySelector(selector)) return requestAnimationFrame(look);
        setTimeout(() => resolve({ total: performance.now() - timeStamp, inWorker }));
      };
      requestAnimationFrame(look);
    }, { once: true, capture: true }));
  };
}`;

function slowed({ total, inWorker }: Timing): number {
  return total + inWorker * (SLOWDOWN - 1);
}

async function timed(page: Page, event: string, answer: string, act: () => Promise<unknown>): Promise<Timing> {
  await page.waitForFunction("idle()");
  await page.evaluate(`time(${JSON.stringify(event)}, ${JSON.stringify(answer)})`);
  await act();
  return page.evaluate("timed");
}

function report(name: string, goal: number, timings: Timing[]): void {
  const p95 = (of: (timing: Timing) => number): number =>
    Math.round(timings.map(of).sort((a, b) => a - b)[Math.ceil(timings.length * 0.95) - 1] ?? Number.NaN);
  const [measured, charged] = [p95(({ total }) => total), p95(slowed)];
  const verdict = `goal ${goal} ms${charged < goal ? "" : ", MISSED"}`;
  console.log(
    `${name}: p95 of ${timings.length} is ${measured} ms, or ${charged} ms with workers slowed too (${verdict})`,
  );
}

async function typeIn(page: Page, box: Locator, within: string): Promise<Timing[]> {
  const timings: Timing[] = [];
  await box.fill("zz");
  await page.locator(`${within} [data-answers="zz"]`).waitFor();
  for (const text of TYPED) {
    await box.fill("");
    for (const [at, key] of [...text].entries()) {
      const answer = `${within} [data-answers="${text.slice(0, at + 1)}"]`;
      if (key === " ") await page.keyboard.type(key);
      else timings.push(await timed(page, "keydown", answer, () => page.keyboard.type(key)));
    }
  }
  return timings;
}

/** Nine renamed copies of every entry, saved as homebrew, make ten times the catalogue. */
async function shelveCopies(page: Page): Promise<void> {
  const books = await Promise.all(SYSTEM_IDS.map(loadSpellbook));
  const packs = ["Ashen", "Lesser", "Greater", "Hollow", "Swift", "Elder", "Pale", "Wild", "Twin"].flatMap((name) =>
    books.map(({ system, entries }) => {
      const id = `${name.toLowerCase()}-${system}`;
      const spells = entries.map((entry) => {
        const slug = `${id}--${entry.slug}`;
        return { ...entry, id: `${system}/${slug}`, slug, name: `${name} ${entry.name}`, basis: "homebrew", extra: {} };
      });
      return { id, name, system, spells, tables: {}, on: true, format: 1 };
    }),
  );
  await page.evaluate(`new Promise((resolve) => {
    indexedDB.open("grimoire").onsuccess = ({ target: { result } }) => {
      const writing = result.transaction("packs", "readwrite");
      for (const pack of ${JSON.stringify(packs)}) writing.objectStore("packs").put(pack);
      writing.oncomplete = resolve;
    };
  })`);
}

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 412, height: 823 }, serviceWorkers: "block" });
page.setDefaultTimeout(120_000);
await page.addInitScript(WATCH);
await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

async function open(path: string): Promise<void> {
  await page.goto(SITE + path);
  await page.locator("[data-answers][aria-busy=false]").waitFor();
}

async function timeTyping(entries: number): Promise<void> {
  await open("/spells");
  await page.getByText(`${entries.toLocaleString("en")} spells`, { exact: true }).waitFor();
  report(`list keystroke, ${entries} entries`, 100, await typeIn(page, page.getByRole("searchbox"), "main"));
  await page.keyboard.press("Control+k");
  const box = page.getByRole("dialog").getByRole("combobox");
  report(`search keystroke, ${entries} entries`, 100, await typeIn(page, box, "dialog"));
}

let entries = 0;
for (const system of SYSTEM_IDS) {
  entries += (await loadSpellbook(system)).entries.length;
  await open(`/spells?q=system:${system}`);
  const timings: Timing[] = [];
  for (const sort of ["-my-chance", "my-cost", "my-risk"]) {
    const pick = (): Promise<unknown> => page.getByLabel("Sort by").selectOption(sort.replace(/^-/, ""));
    const { total } = await timed(page, "change", `[data-sorted="${sort}"]`, pick);
    // The list already has the odds, but a changed caster would need them worked out again, so that counts too.
    const inWorker = await page.evaluate<number>("oddsAgain()");
    timings.push({ total: total + inWorker, inWorker });
  }
  report(`sort by my odds, ${system}`, 300, timings);
}
await timeTyping(entries);
await shelveCopies(page);
await timeTyping(entries * 10);
await browser.close();
