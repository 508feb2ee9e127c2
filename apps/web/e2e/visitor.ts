import { test as base, expect, type Locator, type Page } from "@playwright/test";

/** Counts what a visitor does with one thumb. Typing in a field, or picking from a list, is one tap. */
export function thumb() {
  const counted = {
    taps: 0,
    async tap(target: Locator) {
      counted.taps++;
      await target.click();
    },
    async type(target: Locator, text: string, { enter = false } = {}) {
      counted.taps++;
      await target.fill(text);
      if (enter) await target.press("Enter");
    },
    async pick(target: Locator, label: string) {
      counted.taps++;
      await target.selectOption({ label });
    },
  };
  return counted;
}

/** Colours ease from one theme to the other, and axe would read them part-way. */
export async function switchTheme(page: Page, colorScheme: "light" | "dark") {
  await page.emulateMedia({ colorScheme });
  await page.evaluate(() =>
    Promise.allSettled(
      document.getAnimations().flatMap((each) => (each instanceof CSSTransition ? each.finished : [])),
    ),
  );
}

/** Every test also fails on an uncaught error in its page. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export { expect };
