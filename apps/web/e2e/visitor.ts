import { test as base, expect, type Locator } from "@playwright/test";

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
