import { type Browser, chromium, type Locator, type Page } from "@playwright/test";
import { launchOptions } from "../../apps/web/e2e/chromium.ts";
import { against, percentile } from "./stopwatch.ts";

const SLOWDOWN = 4;
/** How long a finger stays down in a tap, in ms. */
const PRESS = 80;

export interface Timing {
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
    if (asked.path.includes("outlooks")) window.oddsAgain = () => new Promise((resolve) => {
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
  window.timeRedraw = (selector) => {
    window.timed = new Promise((resolve, reject) => addEventListener("click", ({ timeStamp }) => {
      inWorker = 0;
      let last;
      const observer = new MutationObserver((changes) => {
        if (!changes.some(({ target }) => (target.closest ? target : target.parentElement)?.closest(selector))) return;
        // A change may be made within a frame, too late for a frame callback. A new ResizeObserver reports in whichever
        // frame lays the change out, and the task runs once that frame is painted.
        const frame = new ResizeObserver(() => {
          frame.disconnect();
          const painted = () => {
            const now = performance.now();
            last = { total: now - timeStamp, inWorker: inWorker + (open > 0 ? now - since : 0) };
          };
          scheduler.postTask(painted, { priority: "user-blocking" });
        });
        frame.observe(document.body);
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["style", "d"] });
      setTimeout(() => {
        observer.disconnect();
        if (last?.inWorker && open === 0) resolve(last);
        else reject(new Error("No new answer was drawn in " + selector));
      }, 800);
    }, { once: true, capture: true }));
  };
}`;

function slowed({ total, inWorker }: Timing): number {
  return total + inWorker * (SLOWDOWN - 1);
}

export async function timed(page: Page, event: string, answer: string, act: () => Promise<unknown>): Promise<Timing> {
  await page.waitForFunction("idle()");
  await page.evaluate(`time(${JSON.stringify(event)}, ${JSON.stringify(answer)})`);
  await act();
  return page.evaluate("timed");
}

/** From a tap to the frame after the last change that it brings to what `watched` selects. */
export async function timedRedraw(page: Page, button: Locator, watched: string): Promise<Timing> {
  await button.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await button.hover();
  await page.evaluate(`timeRedraw(${JSON.stringify(watched)})`);
  await page.mouse.down();
  await page.waitForTimeout(PRESS);
  await page.mouse.up();
  return page.evaluate("timed");
}

export function report(name: string, goal: number, timings: Timing[]): void {
  const totals = timings.map(({ total }) => total);
  const [median, measured] = [Math.round(percentile(totals, 0.5)), Math.round(percentile(totals, 0.95))];
  const charged = Math.round(percentile(timings.map(slowed), 0.95));
  const p95 = `p95 of ${timings.length} is ${measured} ms (${against(goal, measured)})`;
  console.log(`${name}: median ${median} ms; ${p95}, or ${charged} ms with workers slowed too`);
}

/** A phone-sized page with its CPU slowed 4x. */
export async function slowedPage(): Promise<{ browser: Browser; page: Page }> {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ viewport: { width: 412, height: 823 }, serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(WATCH);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  return { browser, page };
}
