import AxeBuilder from "@axe-core/playwright";
import { formatOne, plant } from "./saves.ts";
import { button, field, gauge, inPlay, roll, rollAgainst55 } from "./table.ts";
import { expect, test } from "./visitor.ts";

const die = (page, name) => inPlay(page).getByRole("img", { name, exact: true });

test("a stray tap on Rest can be undone, residue included", async ({ page }) => {
  await page.goto("/aetherfall/wild-effects");
  await button(page, /6 Tremors/).click();
  await button(page, "Close").click();
  await button(page, "1 day").click();
  await button(page, "Close").click();
  await page.getByText("Caster sheet").click();
  await field(page, "EP left").fill("5");
  const residue = page.getByRole("link", { name: "Tremors (residue)" });
  await expect(residue).toBeVisible();

  await page.getByText("Rest and recover").click();
  await button(page, "Rest 8 hours").click();
  await expect(residue).toBeHidden();
  await button(inPlay(page), "Undo").click();
  await expect(residue).toBeVisible();
  await expect(gauge(page, "EP")).toContainText("5 of 36");
});

test("a negative number can be entered by touch alone", async ({ page }) => {
  await page.goto("/aetherfall/area");
  await button(page, "Lower Balance").tap();
  await button(page, "Lower Balance").tap();
  await expect(page.getByRole("link", { name: "Accumulation in the area −2" })).toBeVisible();
});

test("dice 6, 6, 2 that explode on 6 ask for two more", async ({ page }) => {
  await page.goto("/agate/cast?spell=shoulder-of-wind");
  await button(page, "My dice: Roll only the 3d6").click();
  await roll(page, "Damage", 6, 6, 2);
  await expect(inPlay(page)).toContainText("roll again with 2d6");
  await roll(page, "Damage", 4, 1);
  await expect(inPlay(page)).toContainText("3 HP of damage");
});

test("typed percentile dice: 101 is refused, 00 is 100 and 02 is 2", async ({ page }) => {
  await page.goto("/aetherfall/cast");
  await rollAgainst55(page, "101");
  await expect(inPlay(page).getByRole("alert")).toContainText("from 1 to 100, not 101");
  await roll(page, "Casting roll", "00");
  await expect(die(page, "d100 showing 100")).toBeVisible();
  await button(page, "Back").click();
  await roll(page, "Casting roll", "02");
  await expect(die(page, "d100 showing 2")).toBeVisible();
  await expect(inPlay(page)).toContainText("margin 53");
});

test("a typed roll stays put through a push", async ({ page }) => {
  await page.goto("/aetherfall/cast");
  await rollAgainst55(page, 30);
  await button(page, /Push to Strong/).click();
  await inPlay(page).getByText("roll 3d8").waitFor();
  await button(page, "Roll the rest for me").click();
  await button(page, "Close").waitFor();
  await expect(inPlay(page).getByRole("img").first()).toHaveAccessibleName("d100 showing 30");
  await expect(inPlay(page)).toContainText("margin 25, Standard");
});

test("a cast can be played by keyboard, and its result is announced", async ({ page }) => {
  async function tabTo(target) {
    await target.waitFor();
    for (let tabs = 0; tabs < 60 && !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  }
  async function type(target, text) {
    await expect(target).toBeFocused();
    await page.keyboard.type(text);
  }
  await page.goto("/aetherfall/cast");
  await tabTo(field(page, "Casting target"));
  await page.keyboard.type("55");
  await tabTo(button(page, "My dice: Cast Force"));
  await page.keyboard.press("Enter");
  await type(field(page, "Casting roll (d100)"), "30\n");
  await tabTo(button(page, /Take Weak/));
  await page.keyboard.press("Enter");
  await type(page.getByRole("textbox", { name: /\(d4\)/ }), "3\n");
  await type(field(page, "Backlash (d100)"), "90\n");
  await expect(inPlay(page).locator("[aria-live=polite]").first()).toContainText(/margin 25.*leaves 34 EP/);
  await expect(inPlay(page)).toBeFocused();
});

const { casters } = formatOne();
const SCREENS = [
  "/casters",
  "/aetherfall/wild-effects",
  "/aetherfall/rules",
  ...casters.flatMap(({ id, system }) => [`/${system}/cast`, `/casters?sheet=${id}`]),
];

for (const path of SCREENS) {
  test(`at 320 px ${path} does not slide, needs no hover, and names every control`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await plant(page, { casters });
    await page.goto(path);
    if (!path.endsWith("rules")) await button(page, "Undo last step").first().waitFor();
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);

    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    const revealedByHover = await page.evaluate(() => {
      const within = (rule, hover) => [
        ...(hover && /(^|[ ;])(display|visibility|opacity|content):/.test(rule.style?.cssText ?? "")
          ? [rule.cssText]
          : []),
        ...[...(rule.cssRules ?? [])].flatMap((inner) =>
          within(inner, hover || inner.selectorText?.includes(":hover")),
        ),
      ];
      return [...document.styleSheets].flatMap((sheet) => within(sheet, false));
    });
    expect(revealedByHover).toEqual([]);
  });
}
