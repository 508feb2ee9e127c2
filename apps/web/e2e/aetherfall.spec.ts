import { button, field, gauge, inPlay } from "./table.ts";
import { expect, test, thumb } from "./visitor.ts";

const tool = (page, name) =>
  page.getByRole("navigation", { name: "Aetherfall" }).getByRole("link", { name, exact: true });

async function enter(page, face) {
  await inPlay(page).getByRole("textbox").fill(face);
  await button(page, "Enter").click();
}

test("a scholar with 5 EP rolls 30 against 55, and weighs a push", async ({ page }) => {
  const hand = thumb();
  await page.goto("/");
  await hand.tap(tool(page, "Cast"));
  await hand.type(field(page, "Casting target"), "55");
  await hand.type(field(page, "EP left"), "5");
  await hand.tap(button(page, "My dice: Cast Force"));
  await hand.type(field(page, "Casting roll (d100)"), "30", { enter: true });

  await expect(inPlay(page)).toContainText("margin 25, Standard");
  await expect(inPlay(page).getByRole("group").getByRole("button")).toHaveText([
    /Keep Standard.*4 EP, 10% backlash/,
    /Take Weak.*2 EP, 5% backlash/,
    /Push to Strong.*8 EP, 30% backlash, Incapacitated, 1 HP of overflow/,
  ]);
  expect(hand.taps).toBeLessThanOrEqual(5);

  await button(page, /Push to Strong/).click();
  for (const die of [/die 1/, /die 2/, /die 3/]) await inPlay(page).getByRole("textbox", { name: die }).fill("4");
  await button(page, "Enter").click();
  await field(page, "Backlash (d100)").waitFor();
  await enter(page, "31");
  await expect(gauge(page, "EP")).toContainText("0 of 36");
  await expect(gauge(page, "HP")).toContainText("27 of 28");
  await expect(page.getByRole("link", { name: "Accumulation in the area +3" })).toBeVisible();

  await inPlay(page).getByRole("button", { name: "Undo" }).click();
  await expect(gauge(page, "EP")).toContainText("5 of 36");
  await expect(gauge(page, "HP")).toContainText("28 of 28");
});

test("Tremors a second time escalates, and a long rest clears it only after the symptom", async ({ page }) => {
  await page.goto("/aetherfall/wild-effects");
  await button(page, /6 Tremors/).click();
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Grimoire", exact: true }).click();
  await page.getByRole("heading", { name: "Five ways to work magic" }).waitFor();

  const hand = thumb();
  await hand.tap(tool(page, "Wild effects"));
  await hand.tap(button(page, /6 Tremors/));
  const carried = page.getByRole("list", { name: "Effects carried" });
  await expect(carried).toContainText("Tremors Escalated");
  await expect(carried).toContainText("PC-based rolls −10");
  await expect(carried).toContainText("A third time makes it permanent.");
  expect(hand.taps).toBeLessThanOrEqual(2);

  await button(page, "Close").click();
  await page.getByText("Rest and recover").click();
  await button(page, "Rest 8 hours").click();
  await expect(carried).toContainText("The symptom has ended");
  await button(page, "Close").click();
  await button(page, "Rest 8 hours").click();
  await expect(carried).toBeHidden();
});

test("a spell's page shows the odds for a target changed in place, and casts with it", async ({ page }) => {
  await page.goto("/aetherfall/spells/force");
  await field(page, "Casting target").fill("55");
  await expect(page.locator('[data-band="misfire"]')).toContainText("45%");
  await page.getByRole("radio", { name: "Wild" }).check();
  await expect(page.locator('[data-band="misfire"]')).toContainText("40.95%");
  await expect(page.locator('[data-band="spectacular"]')).toContainText("7.84%");
  await page.getByRole("radio", { name: "Scholarly" }).check();
  await page.getByRole("link", { name: "Cast Force" }).click();
  await expect(button(page, "Cast Force")).toBeVisible();
  await expect(page.locator('[data-sum="Target"]')).toContainText("Target 55");
});

test("a declared spell can be hit, and is lost with its concentration", async ({ page }) => {
  await page.goto("/aetherfall/cast?spell=mend");
  await page.getByText("Timing track and hits").click();
  await button(page, /Declare, to resolve on count/).click();
  await button(page, "Close").click();
  await expect(page.locator('[data-sum="Concentration"]')).toContainText("Concentration 60");
  await button(page, "My dice: Take the hit").click();
  await button(page, /^Concentrate/).click();
  await enter(page, "61");
  await field(page, "Backlash (d100)").waitFor();
  await enter(page, "11");
  await expect(gauge(page, "EP")).toContainText("34 of 36");
  await expect(gauge(page, "HP")).toContainText("25 of 28");
  await expect(button(page, "Cast Mend")).toBeVisible();
});

test("the area's balance moves targets and guns", async ({ page }) => {
  await page.goto("/aetherfall/area");
  await field(page, "Balance").fill("−10");
  await expect(page.locator('[data-sum="Casting target here"]')).toContainText("here 34");
  await expect(page.getByRole("listitem").filter({ hasText: "Tommy gun" })).toContainText("Fires 90%");
  await field(page, "Baseline").fill("−12");
  await expect(page.getByRole("link", { name: /Accumulation in the area \+2 ?, for a balance of −10/ })).toBeVisible();
});

test("a scholar learns a spell for XP", async ({ page }) => {
  await page.goto("/aetherfall/learn?spell=amplify");
  await button(page, "My dice: Study Amplify").click();
  await enter(page, "54");
  await expect(field(page, "XP in hand")).toHaveValue("3");
  await expect(page.getByText("Amplify is already in the book.")).toBeVisible();
});

test("bad input names its field, and loses nothing", async ({ page }) => {
  await page.goto("/aetherfall/cast?spell=no-such-spell");
  await expect(page.getByText("“no-such-spell”, is not one of these")).toBeVisible();
  await field(page, "EP left").fill("20");
  await field(page, "Casting target").fill("abc");
  await expect(page.getByText("Casting target must be a whole number from −1,000 to 1,000.")).toBeVisible();
  await button(page, "Cast Force").click();
  await expect(page.getByText("Put Casting target right first.")).toBeVisible();
  await field(page, "Casting target").fill("55");
  await button(page, "My dice: Cast Force").click();
  await enter(page, "101");
  await expect(inPlay(page).getByRole("alert")).toHaveText(
    "Casting roll: A d100 shows a whole number from 1 to 100, not 101.",
  );
  await expect(field(page, "EP left")).toHaveValue("20");
  await expect(field(page, "Casting target")).toHaveValue("55");
});

test("the home page casts in one click", async ({ page }) => {
  await page.goto("/");
  await expect(async () => {
    await button(page, /Cast it/).click();
    await expect(page.getByRole("img", { name: /d100 showing/ }).first()).toBeVisible({ timeout: 5000 });
  }).toPass();
});

test("a visitor searches for Force from the home page, opens it and casts it", async ({ page }) => {
  await page.goto("/");
  const found = page.getByRole("option", { name: /^Force\s+Aetherfall/ });
  await expect(async () => {
    await page.getByRole("main").getByRole("combobox").first().clear();
    await page.getByRole("main").getByRole("combobox").first().fill("Force");
    await expect(found).toBeVisible({ timeout: 5000 });
  }).toPass();
  await found.click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Force");
  // The example scholar's target is 54, so 46 faces misfire, and a 50 is Weak.
  await expect(page.locator('[data-band="misfire"]')).toContainText("46%");
  await page.getByRole("link", { name: "Cast Force" }).click();
  await button(page, "My dice: Cast Force").click();
  await enter(page, "50");
  await button(page, /Push to Standard.*5 EP, 20% backlash/).click();
  for (const die of [/die 1/, /die 2/]) await inPlay(page).getByRole("textbox", { name: die }).fill("4");
  await button(page, "Enter").click();
  await field(page, "Backlash (d100)").waitFor();
  await enter(page, "21");
  await expect(gauge(page, "EP")).toContainText("31 of 36");
  await expect(page.getByRole("link", { name: "Accumulation in the area +2" })).toBeVisible();
});

test("trying a spell as if known holds for that spell alone, and never without the book", async ({ page }) => {
  await page.goto("/aetherfall/cast?spell=amplify");
  const anyway = page.getByLabel("Try it anyway, as if known");
  await anyway.check();
  await expect(button(page, "Cast Amplify")).toBeEnabled();
  await page.getByRole("combobox", { name: "Spell", exact: true }).selectOption("aetherfall/arc");
  await expect(button(page, "Cast Arc")).toBeDisabled();
  await anyway.check();
  await page.getByText("Caster sheet").click();
  await page.getByLabel("Has the spellbook").uncheck();
  await page.getByText("Timing track and hits").click();
  // Once for the cast, and once for declaring it.
  await expect(page.locator("[data-refusals]")).toHaveText([/lost book/, /lost book/]);
  await expect(button(page, "Cast Arc")).toBeDisabled();
});

test("Channel's odds can be had away from a ley line", async ({ page }) => {
  await page.goto("/aetherfall/cast?spell=channel");
  const hpLost = page.locator('[data-figure="Average HP lost"] dd');
  const nearOne = Number(await hpLost.textContent());
  await page.getByLabel("The odds suppose a yes").uncheck();
  // A misfire, 46 times in 100, no longer brings a fall of 1d4.
  await expect.poll(async () => nearOne - Number(await hpLost.textContent())).toBeCloseTo(0.46 * 2.5, 1);
});

test("the sheet takes back a wild effect and an abandoned action's count", async ({ page }) => {
  await page.goto("/aetherfall/wild-effects");
  await button(page, /6 Tremors/).click();
  await button(page, "Close").click();
  await page.getByText("Caster sheet").click();
  await button(page, "Remove Tremors").click();
  await expect(page.getByRole("list", { name: "Effects carried" })).toBeHidden();

  await page.getByLabel("Abandoned the last action").check();
  await tool(page, "Cast").click();
  await page.getByText("Timing track and hits").click();
  await expect(button(page, "Declare, to resolve on count 3")).toBeVisible();
  await page.getByText("Caster sheet").click();
  await page.getByLabel("Abandoned the last action").uncheck();
  await expect(button(page, "Declare, to resolve on count 2")).toBeVisible();
});
