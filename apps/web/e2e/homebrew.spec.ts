import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { button, field, inPlay } from "./table.ts";
import { expect, test } from "./visitor.ts";

const HEADER = "Name\tSchool\tCasting time\tCost\tStandard\tFound in";
const ECLAIR = "Éclair\tAetheric Manipulation\t3 counts\t2/4/6/10\t2d6 damage\t<img src=x onerror=alert(1)>";
const FORCE = "Force\tWarding\t1\t9/9/9/9";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const preview = (page) => page.getByRole("region", { name: "Preview" });
const entries = (page) => page.getByRole("list", { name: /^Entries of/ }).getByRole("listitem");

async function paste(page, ...rows) {
  await page.goto("/homebrew/import");
  await page.getByLabel(/Paste cells/).fill(rows.join("\n"));
}

async function bring(page, ...rows) {
  await paste(page, HEADER, ...rows);
  await button(page, /^Save \d+ spell/).click();
  await expect(entries(page).first()).toBeVisible();
}

async function expectUsable(page) {
  await page.setViewportSize({ width: 320, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => [id, nodes[0]?.html])).toEqual(
    [],
  );
}

test("a pasted spreadsheet becomes a cast that rolls its dice, and the link carries the spell", async ({
  page,
  browser,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await bring(page, ECLAIR);
  await expectUsable(page);
  await link(page, "Cast Éclair").click();
  await page.getByLabel("Try it anyway, as if known").check();
  await field(page, "Casting target").fill("55");
  await button(page, "My dice: Cast Éclair").click();
  await field(page, "Casting roll (d100)").fill("30");
  await button(page, "Enter").click();
  await button(page, /Keep Standard/).click();
  await inPlay(page)
    .getByRole("textbox", { name: /Damage.*die 1/ })
    .fill("5");
  await inPlay(page)
    .getByRole("textbox", { name: /Damage.*die 2/ })
    .fill("6");
  await button(page, "Enter").click();
  await field(page, "Backlash (d100)").fill("99");
  await button(page, "Enter").click();
  await expect(inPlay(page)).toContainText(/Damage.*11/);
  await expect(page.locator('[data-gauge="EP"]')).toContainText("32 of 36");

  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const friend = await browser.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.getByRole("main")).toContainText(/Éclair.*Damage.*11/s);
  await friend.close();
});

test("eclair finds a homebrew Éclair, whose text stays text, and a homebrew Force replaces nothing", async ({
  page,
}) => {
  await bring(page, ECLAIR, FORCE);
  await button(page, "Search").click();
  await page.getByRole("dialog").getByRole("combobox").fill("eclair");
  await page.getByRole("option", { name: /Éclair/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Éclair");
  await expect(page.getByRole("article")).toContainText("<img src=x onerror=alert(1)>");
  await expect(page.locator('[data-basis="homebrew"]')).toBeVisible();
  await link(page, "Print").click();
  await expect(page.getByRole("main")).toContainText("2d6 damage");

  await page.goto("/aetherfall/cast?spell=force");
  const picker = page.getByRole("combobox", { name: "Spell", exact: true });
  await expect(picker.getByRole("option", { name: /^Force/ })).toHaveCount(2);
  await expect(picker).toHaveValue("aetherfall/force");
});

test("one broken row in twenty gives nineteen previews and one error, and cancelling saves nothing", async ({
  page,
}) => {
  const rows = Array.from({ length: 20 }, (_, at) => `Ward ${at}\t${at === 6 ? "Cookery" : "Warding"}\t2\t2/4/6/10`);
  await paste(page, HEADER, ...rows);
  await expect(page.getByRole("list", { name: "Previews" }).getByRole("listitem")).toHaveCount(19);
  await expect(page.getByRole("list", { name: "Bad rows" }).getByRole("listitem")).toHaveText([
    /row 8 \(Ward 6\): School:/,
  ]);
  await expectUsable(page);
  await button(page, "Cancel").click();
  await link(page, "Homebrew").click();
  await expect(link(page, "Import spells")).toBeVisible();
  await expect(entries(page)).toHaveCount(0);
});

test("a column is matched by hand, and a second import shows what changed without doubling", async ({ page }) => {
  await bring(page, ECLAIR, FORCE);
  await paste(page, HEADER.replace("Name", "Nom"), ECLAIR.replace("2/4", "3/4"), FORCE);
  await page.getByLabel("Nom", { exact: true }).selectOption({ label: "Name" });
  await expect(preview(page)).toContainText("1 changed · 1 unchanged");
  await expect(preview(page)).toContainText("Changed: Weak cost");
  await button(page, "Save 2 spells").click();
  await expect(entries(page)).toHaveCount(2);
});

test("a pack goes to a friend as a link, a workbook or a backup", async ({ page, browser, baseURL }) => {
  await bring(page, ECLAIR);
  await page.getByText("Share or export").click();
  await button(page, "Copy a link").click();
  const friend = await browser.newPage({ baseURL });
  await friend.goto(await page.getByLabel("Link to the pack").inputValue());
  await button(friend, "Save 1 spell").click();
  await expect(entries(friend)).toHaveText([/Éclair/]);

  for (const format of ["Excel", "CSV"]) {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, `Export as ${format}`).click()]);
    await friend.goto("/homebrew/import?system=agate");
    await friend
      .getByLabel("Choose files")
      .setInputFiles({ name: file.suggestedFilename(), mimeType: "", buffer: readFileSync(await file.path()) });
    await expect(preview(friend)).toContainText("1 unchanged");
  }
  await friend.close();

  await page.goto("/casters");
  const [backup] = await Promise.all([page.waitForEvent("download"), button(page, "Back up everything").click()]);
  const device = await browser.newPage({ baseURL });
  await device.goto("/casters");
  await device.locator("input[type=file]").setInputFiles(await backup.path());
  await button(device, /^Restore \d/).click();
  await expect(device.getByText(/^Restored/)).toBeVisible();
  await link(device, "Homebrew").click();
  await expect(entries(device)).toHaveText([/Éclair/]);
  await device.close();
});

test("switching off or deleting a pack never destroys a caster who uses it", async ({ page }) => {
  await bring(page, ECLAIR);
  const inBook = page.getByRole("checkbox", { name: "Éclair" });
  async function openSheet() {
    await page.goto("/aetherfall/cast");
    await page.getByText("Caster sheet").click();
  }
  await openSheet();
  await inBook.check();
  await field(page, "EP left").fill("7");

  for (const remove of [
    () => page.getByLabel("In use").click(),
    () =>
      page
        .getByText("Rename or delete")
        .click()
        .then(() => button(page, "Delete the pack").click()),
  ]) {
    await link(page, "Homebrew").click();
    await remove();
    await expect(link(page, "Cast Éclair")).toBeHidden();
    await openSheet();
    await expect(inBook).toBeChecked();
    await expect(page.locator('[data-gauge="EP"]')).toContainText("7 of 36");
    await expect(page.getByRole("option", { name: "Éclair" })).toHaveCount(0);
  }
});

test("a copy of Force is edited beside its stat block, and keeps its address through a rename", async ({ page }) => {
  await page.goto("/aetherfall/spells/force");
  await link(page, "Homebrew a copy").click();
  await expect(field(page, "Name")).toHaveValue("Force (copy)");
  await field(page, "Weak cost").fill("-1");
  await expect(field(page, "Weak cost")).toHaveAccessibleDescription(/from 0 to 1000/);
  await expect(button(page, "Save spell")).toBeDisabled();
  await field(page, "Weak cost").fill("17");
  await expect(preview(page)).toContainText("17 EP");
  await expect(preview(page)).toContainText("%");
  await expectUsable(page);
  await page.reload();
  await expect(field(page, "Weak cost")).toHaveValue("17");
  await button(page, "Save spell").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Force (copy)");
  const address = page.url();

  await link(page, "Edit").click();
  await field(page, "Name").fill("Shove");
  await button(page, "Save spell").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Shove");
  expect(page.url()).toBe(address);
});

for (const system of ["iron-and-aether", "agate", "niyala", "earthdawn"]) {
  test(`a blank ${system} spell needs only a name to be cast`, async ({ page }) => {
    await page.goto(`/homebrew/edit?system=${system}`);
    await field(page, "Name").fill("Glimmer");
    await expect(preview(page)).toContainText("Odds for");
    await button(page, /^Save/).click();
    await link(page, "Cast Glimmer").click();
    await expect(page.locator("option:checked", { hasText: "Glimmer" }).first()).toBeAttached();
    await expect(page.getByRole("main").getByRole("alert")).toHaveCount(0);
  });
}

test("a design from the Iron & Aether designer opens in the editor", async ({ page }) => {
  await page.goto("/iron-and-aether/design");
  await field(page, /name/i).fill("Rime");
  await link(page, "Save as homebrew").click();
  await expect(field(page, "Mana cost")).toHaveValue(/^\d+$/);
  await expect(preview(page)).toContainText("Rime");
  await page.getByText("Every field, as YAML").click();
  await expect(field(page, "YAML")).toHaveValue(/name: Rime/);
  await field(page, "YAML").fill((await field(page, "YAML").inputValue()).replace("Rime", "Hoar"));
  await button(page, "Apply the YAML").click();
  await expect(field(page, "Name")).toHaveValue("Hoar");
});

test("a replaced Backlash table is the one that Agate uses", async ({ page }) => {
  await page.goto("/homebrew/tables");
  await page.locator("summary").first().click();
  await field(page, "Mishap").fill("Hiccups");
  await field(page, "Roll from").fill("2");
  await expect(page.getByText("must be 1, to leave no gap")).toBeVisible();
  await field(page, "Roll from").fill("1");
  await expectUsable(page);
  await button(page, "Save the table").click();
  await expect(link(page, "archemancy Backlash table")).toBeVisible();
  await page.goto("/agate/cast");
  await page.getByText("Backlash tables", { exact: true }).click();
  await page.getByLabel("Table", { exact: true }).selectOption({ label: "Archemancy" });
  await expect(page.getByRole("main")).toContainText("Hiccups");
  await expect(page.getByText("This table is from one of your packs.")).toBeVisible();
});

test("with storage denied, homebrew lasts for the visit and the page says so", async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await bring(page, ECLAIR);
  await expect(page.getByText("Nothing is being saved.")).toBeVisible();
  await link(page, "Cast Éclair").click();
  await expect(button(page, "Cast Éclair")).toBeVisible();
});
