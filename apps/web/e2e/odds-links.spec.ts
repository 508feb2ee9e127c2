import { altered, problem, test } from "./reader.ts";
import { formatOne, plant, stored } from "./saves.ts";
import { button, field, gauge, keepStandard, rollAgainst55, unfold } from "./table.ts";
import { expect } from "./visitor.ts";

const choose = (page, group, name) =>
  page.getByRole("group", { name: group }).first().getByRole("radio", { name, exact: true }).check();
const band = (page, name) => page.locator(`[data-band="${name}"]`).first();
const bands = (page) => page.locator("[data-band]");
const fromLink = (page) => page.getByText("Opened from a link");

async function copy(page, from = button(page, "Copy link to these odds")) {
  await from.click();
  await page.getByText("Link copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Opens the page's link in a clean browser, which must come to show the same odds and save nothing. */
async function expectSame(page, reader, link?) {
  await reader.goto(link ?? (await copy(page)));
  await expect(fromLink(reader)).toBeVisible();
  await expect(bands(reader).first()).toBeAttached();
  await expect(async () => {
    expect(await bands(reader).allTextContents()).toEqual(await bands(page).allTextContents());
  }).toPass();
  await expect(problem(reader)).toHaveCount(0);
  expect(await stored(reader, "casters")).toEqual([]);
}

/** Against 60, a roll misfires from 61 up, or from 60 under this house rule. */
async function misfiring41(page) {
  await page.goto("/aetherfall/cast");
  await field(page, "Casting target").fill("60");
  await unfold(page, "House rules");
  await choose(page, "Roll equal to the casting target", "Misfire");
  await expect(band(page, "misfire")).toContainText("41%");
}

test("Aetherfall's odds open in a clean browser", async ({ page, reader }) => {
  await misfiring41(page);
  await unfold(page, "Situation and tactics");
  await field(page, "Situational modifier").fill("-10");
  await expectSame(page, reader);
  await expect(band(reader, "misfire")).toContainText("41%");
  await expect(field(reader, "Situational modifier")).toHaveValue("-10");
  await expect(reader.getByText("House rule · Roll equal to the casting target: Misfire")).toBeVisible();
});

test("a list opens with the sender's caster, filter and sort, and keeps them while it is used", async ({
  page,
  reader,
}) => {
  await misfiring41(page);
  await page.goto("/aetherfall/spells?q=school:warding&sort=-name");
  const rows = (on) => on.locator("[data-row]");
  await expect(rows(page).first()).toContainText("59%");
  await reader.goto(await copy(page));
  await expect(fromLink(reader)).toBeVisible();
  await expect(rows(reader)).toHaveText(await rows(page).allTextContents());

  await reader.getByRole("searchbox", { name: "Search and filter" }).fill("school:vivimancy");
  await expect(reader).toHaveURL(/vivimancy.*#odds=/);
  await expect(rows(reader).first()).toContainText("59%");
  await button(reader, "Use my own caster").click();
  await expect(rows(reader).first()).toContainText("54%");
  expect(await stored(reader, "casters")).toEqual([]);
});

test("Agate's odds open in a clean browser, with the fold that they stand in", async ({ page, reader }) => {
  await page.goto("/agate/cast");
  await unfold(page, "House rules");
  await choose(page, "Stand-in casting die", "d10");
  await unfold(page, "Odds of any check");
  await field(page, "Dice in the pool").fill("7");
  await expectSame(page, reader);
  await expect(field(reader, "Dice in the pool")).toHaveValue("7");
  await expect(reader.getByText("House rule · Stand-in casting die: d10")).toBeVisible();
});

test("an Iron & Aether entry's odds open in a clean browser", async ({ page, reader }) => {
  await page.goto("/iron-and-aether/cast");
  await unfold(page, "House rules");
  await choose(page, "Misfire chance", "1% for each Mana");
  await page.goto("/iron-and-aether/spells/portal");
  const familiarity = (on) => on.getByRole("region", { name: "Your odds" }).getByRole("combobox").last();
  const usual = await familiarity(page).inputValue();
  await familiarity(page).selectOption({ index: 0 });
  await expect(familiarity(page)).not.toHaveValue(usual);
  await expectSame(page, reader);
  await expect(familiarity(reader)).toHaveValue(await familiarity(page).inputValue());
  await expect(reader.getByText("House rule · Misfire chance: 1% for each Mana")).toBeVisible();
});

test("Niyala's odds open in a clean browser from a chart's link", async ({ page, reader }) => {
  await page.goto("/niyala/feedback");
  await unfold(page, "House rules");
  await choose(page, "Roll for calamity", "Only on crossing the Threshold");
  await field(page, "More casts").fill("9");
  await reader.goto(await copy(page, button(page, "Copy link").first()));
  await expect(field(reader, "More casts")).toHaveValue("9");
  await expect(reader.getByText("House rule · Roll for calamity: Only on crossing the Threshold")).toBeVisible();
  for (const each of [page, reader]) await button(each, "Show as a table").first().click();
  const cells = (on) => on.getByRole("figure").first().getByRole("cell");
  await expect(cells(page).first()).toBeVisible();
  await expect(cells(reader)).toHaveText(await cells(page).allTextContents());
  expect(await stored(reader, "casters")).toEqual([]);
});

test("Earthdawn's odds open in a clean browser, and outlast a jump down the page", async ({ page, reader }) => {
  await page.goto("/earthdawn/steps");
  await page.getByRole("group", { name: "Step and success tables" }).first().getByRole("radio").last().check();
  await field(page, "Step").fill("4");
  await field(page, "Difficulty").fill("4");
  await expectSame(page, reader);
  await reader.getByRole("link", { name: "Table of chances" }).click();
  await expect(reader).toHaveURL(/#table$/);
  // Step 4 is one d6, which reaches 4 half the time.
  await expect(reader.locator("[data-workspace]")).toContainText("50%");
  await expect(field(reader, "Step")).toHaveValue("4");
  await expect(reader.getByText("House rule · Step and success tables")).toBeVisible();
});

test("playing on from a link leaves the reader's casters alone, and they can go back", async ({ page, reader }) => {
  await misfiring41(page);
  const link = await copy(page);
  await reader.goto(link.split("#")[0]);
  await field(reader, "Casting target").fill("70");
  await expect.poll(async () => (await stored(reader, "casters"))[0]?.sheet.caster.target).toBe(70);
  const saved = async () => [await stored(reader, "casters"), await stored(reader, "steps")];
  const before = await saved();

  await reader.goto(link);
  await expect(band(reader, "misfire")).toContainText("41%");
  await expect(reader.getByRole("combobox", { name: "Caster" })).toHaveCount(0);
  await rollAgainst55(reader, 30);
  await keepStandard(reader);
  await expect(gauge(reader, "EP")).toContainText("32 of 36");
  await button(reader, "Use my own caster").click();
  await expect(band(reader, "misfire")).toContainText("30%");
  await expect(gauge(reader, "EP")).toContainText("36 of 36");
  expect(await saved()).toEqual(before);

  await reader.goBack();
  await expect(fromLink(reader)).toBeVisible();
  await reader.getByRole("navigation", { name: "Aetherfall" }).getByRole("link", { name: "Cast" }).click();
  await expect(field(reader, "Casting target")).toHaveValue("70");
});

for (const path of [
  "/aetherfall/cast?spell=river-magic--undertow",
  "/homebrew/spell?id=aetherfall/river-magic--undertow",
]) {
  test(`a link to ${path} brings its homebrew spell, and saves none of it`, async ({ page, reader }) => {
    await plant(page, { casters: [], packs: formatOne().packs });
    await page.goto(path);
    if (path.includes("/cast")) await page.getByText("Try it anyway").click();
    await expectSame(page, reader);
    await expect(reader.getByText("Drags a swimmer under.")).toBeVisible();
    expect(await stored(reader, "packs")).toEqual([]);
  });
}

test("a link brings a replaced table, and keeps the reader's own out", async ({ page, reader }) => {
  async function backlash(on) {
    await on.goto("/agate/cast");
    await unfold(on, "Backlash tables");
    await on.getByLabel("Table", { exact: true }).selectOption({ label: "Archemancy" });
    return copy(on);
  }
  const plain = await backlash(page);
  await page.goto("/homebrew/tables");
  await page.locator("summary").first().click();
  await field(page, "Mishap").fill("Hiccups");
  await button(page, "Save the table").click();
  await page.getByRole("link", { name: "archemancy Backlash table" }).waitFor();
  await reader.goto(await backlash(page));
  await expect(reader.getByRole("main")).toContainText("Hiccups");

  await page.goto(plain);
  await expect(fromLink(page)).toBeVisible();
  await expect(page.locator("details", { hasText: "Backlash tables" }).getByRole("row").nth(1)).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("Hiccups");
});

test("a link from other rules says so, and never passes off other odds", async ({ page }) => {
  await misfiring41(page);
  const link = await copy(page);
  await page.goto(altered(link, () => ({ rulesVersion: 0 })));
  await expect(problem(page)).toContainText(/made under version 0 of the rules.*may differ/);
  await page.goto(altered(link, ({ results }) => ({ results: results.map(([asked, answer]) => [asked, answer + 1]) })));
  await expect(problem(page)).toHaveText(/^These odds are not what the sender saw/);
});

test("a damaged link says what is wrong, and leads back to a working page", async ({ page }) => {
  await misfiring41(page);
  const link = await copy(page);
  const setting = (key, value) => altered(link, ({ settings }) => ({ settings: { ...settings, [key]: value } }));
  for (const [damaged, message] of [
    [link.slice(0, -20), "cut short"],
    [setting("cast.modifier", { a: 1 }), "“cast.modifier” is damaged"],
    [setting("cast.modifier", 1e9), "modifier"],
    [altered(link, () => ({ sheet: { caster: { name: "Scholar", target: "high" } } })), "its caster cannot be read"],
    [altered(link, () => ({ packs: [7] })), "its homebrew is damaged"],
    [link.replace("/cast", "/area"), "made for another page"],
  ]) {
    await page.goto(damaged);
    await expect(problem(page).first()).toContainText(message);
    await button(page, "Use my own caster").click();
    await expect(page.getByRole("combobox", { name: "Caster" })).toBeVisible();
  }
});
