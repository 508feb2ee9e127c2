import { FORMAT_1, formatOne, plant, saveFile, stored } from "./saves.ts";
import { button, field, gauge, inPlay, keepStandard, rollAgainst55 } from "./table.ts";
import { expect, test, thumb } from "./visitor.ts";

const card = (page, name) => page.getByRole("article", { name, exact: true });
const picker = (page) => page.getByRole("combobox", { name: "Caster" });
const history = (page) => page.getByRole("region", { name: "History" });
const toCasters = (page) => page.getByRole("navigation", { name: "Site" }).getByRole("link", { name: "Casters" });
const template = (page) => page.getByRole("group", { name: "Start from" }).getByRole("button");

async function restoreFrom(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, /Restore from a file/).click()]);
  await chooser.setFiles(file);
  return page.getByRole("region", { name: "In this backup" });
}

for (const game of ["Aetherfall", "Iron & Aether", "Agate", "Niyala", "Earthdawn"]) {
  test(`a named caster for ${game} takes four taps, and follows to the simulator and the list`, async ({ page }) => {
    const hand = thumb();
    await page.goto("/");
    await hand.tap(toCasters(page));
    await hand.tap(page.getByRole("radio", { name: game }));
    await hand.type(field(page, "Name"), "Wanderer");
    await hand.tap(template(page).nth(1));
    await expect(card(page, "Wanderer")).toContainText(game);
    expect(hand.taps).toBeLessThanOrEqual(6);

    await card(page, "Wanderer").getByRole("link", { name: "Cast", exact: true }).click();
    await expect(picker(page).locator("option:checked")).toHaveText("Wanderer");
    await page.goto(page.url().replace(/cast$/, game === "Agate" ? "workings" : "spells"));
    await expect(picker(page).locator("option:checked")).toHaveText("Wanderer");
  });
}

test("the example caster is saved from the first change, with undo and redo across reloads", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(localStorage.setItem("asked", "to persist"));
  });
  await page.goto("/aetherfall/cast");
  await rollAgainst55(page, 30);
  await button(page, /Keep Standard/).waitFor();
  await page.reload();
  await expect(inPlay(page).getByRole("img", { name: "d100 showing 30" })).toBeVisible();
  await keepStandard(page);
  await page.reload();
  await expect(gauge(page, "EP")).toContainText("32 of 36");
  await button(page, "Undo last step").click();
  await page.reload();
  await expect(gauge(page, "EP")).toContainText("36 of 36");
  await button(page, "Redo").click();
  await expect(gauge(page, "EP")).toContainText("32 of 36");
  expect(await page.evaluate(() => localStorage.asked)).toBe("to persist");
});

test("a change made as the tab closes is not lost", async ({ page }) => {
  await page.goto("/aetherfall/cast");
  await button(page, "Lower EP left").evaluate((lower) => {
    IDBObjectStore.prototype.put = () => ({});
    lower.click();
    location.reload();
  });
  await expect.poll(() => stored(page, "steps").catch(() => [])).toHaveLength(1);
  await expect(gauge(page, "EP")).toContainText("35 of 36");
});

test("a GM keeps several casters, and switches with a tap", async ({ page }) => {
  await page.goto("/aetherfall/cast");
  await field(page, "EP left").fill("20");
  await picker(page).selectOption({ label: "Wild caster" });
  await field(page, "EP left").fill("7");
  await page.getByRole("group", { name: "Switch caster" }).getByRole("button", { name: "Scholar" }).click();
  await expect(gauge(page, "EP")).toContainText("20 of 36");

  await toCasters(page).click();
  await expect(gauge(page, "EP")).toHaveText([/20 of 36/, /7 of/]);
  await button(page.getByRole("article").last(), "Undo last step").click();
  await expect(gauge(page, "EP")).toHaveText([/20 of 36/, /(\d\d) of \1/]);
});

test("deleting can be undone, at once or after a reload", async ({ page }) => {
  await page.goto("/casters");
  await template(page).first().click();
  await button(page, "Delete").click();
  await expect(card(page, "Scholar")).toBeHidden();
  await button(page, "Undo").click();
  await button(page, "Delete").click();
  await page.reload();
  await page.getByText("Deleted casters").click();
  await button(page, "Bring back").click();
  await button(page, "Delete").click();
  await page.getByText("Deleted casters").click();
  await button(page, "Erase…").click();
  await button(page, "Erase for good").click();
  await expect(page.getByText("Deleted casters")).toBeHidden();
  expect(await stored(page, "casters")).toEqual([]);
});

test("a sheet prints its values, and no buttons", async ({ page }) => {
  await plant(page, formatOne());
  await page.goto("/casters?sheet=aetherfall/scholar/1");
  await field(page, "XP").waitFor();
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(field(page, "EP left")).toHaveValue("32");
  await expect(page.getByRole("checkbox", { name: "Force" })).toHaveCount(1);
  await expect(page.getByRole("checkbox", { name: "Amplify" })).toHaveCount(0);
  await expect(page.getByText(/House rule · .*Misfire/)).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("a history of 10,000 casts opens on its latest, and pages back", async ({ page }) => {
  await plant(page, { casters: formatOne().casters.slice(0, 1), repeat: 10_000 });
  await page.goto("/aetherfall/cast");
  await expect(history(page).getByText("Cast Force")).toHaveCount(30);
  await button(page, "Show earlier (9,970 more)").click();
  await expect(history(page).getByText("Cast Force")).toHaveCount(130);
  for (let undone = 0; undone < 35; undone++) await button(page, "Undo last step").click();
  await expect.poll(async () => (await stored(page, "casters"))[0].done).toBe(9965);
});

test("a browser that saved in format 1 still has its casters, cast in progress and homebrew", async ({ page }) => {
  await plant(page, formatOne());
  await page.goto("/casters");
  await expect(page.getByRole("article")).toHaveCount(5);
  await page.goto("/aetherfall/cast");
  await expect(page.getByRole("option", { name: "Undertow" })).toBeAttached();
  await keepStandard(page);
  await expect(gauge(page, "EP")).toContainText("28 of 36");
});

test("one tap backs up everything, and restoring previews and overwrites nothing", async ({ page, browser }) => {
  await page.goto("/casters");
  let preview = await restoreFrom(page, FORMAT_1);
  await expect(preview.getByText("New", { exact: true })).toHaveCount(6);
  expect(await stored(page, "casters")).toEqual([]);
  await button(page, "Restore 6 items").click();
  await expect(page.getByRole("article")).toHaveCount(5);
  const backup = await saveFile(page, button(page, "Back up everything"));
  expect(backup.casters).toEqual(expect.arrayContaining(formatOne().casters));
  expect(backup.packs).toEqual(formatOne().packs);

  const other = await browser.newPage();
  await other.goto(new URL("/aetherfall/cast", page.url()).href);
  await field(other, "EP left").fill("11");
  await toCasters(other).click();
  preview = await restoreFrom(other, backup.path);
  await expect(preview.getByText("Differs from yours")).toHaveCount(1);
  await button(other, "Restore 6 items").click();
  await expect(gauge(card(other, "Scholar (restored)"), "EP")).toContainText("32 → 28 of 36");
  await expect(gauge(other, "EP").filter({ hasText: "11 of 36" })).toBeVisible();
  preview = await restoreFrom(other, backup.path);
  await expect(preview.getByText("Already here")).toHaveCount(6);
  await other.close();
});

test("an old, truncated or newer save gives no blank page, stays untouched, and exports", async ({ page }) => {
  const [scholar] = formatOne().casters.map(({ steps, pending, ...caster }) => caster);
  const named = (name, fields) => ({ ...scholar, id: name, sheet: { caster: { name, ...fields } } });
  const unreadable = [
    { id: scholar.id, format: 1, system: "aetherfall" },
    { ...named("From the future"), format: 2 },
    named("Overskilled", { skill: 99 }),
  ];
  await plant(page, { casters: [...unreadable, { ...named("Old hand", { epLost: 3 }), switches: {} }] });
  await page.goto("/aetherfall/cast");
  await expect(picker(page).locator("option:checked")).toHaveText("Old hand");
  await picker(page).selectOption({ label: "Scholar" });
  await expect(field(page, "EP left")).toHaveValue("36");
  await field(page, "EP left").fill("20");
  await page.getByRole("link", { name: /A saved caster cannot be read/ }).click();

  const notice = (name) => page.getByRole("region", { name: `Unreadable: ${name}` });
  await expect(notice("From the future")).toContainText("a newer Grimoire saved it, in format 2");
  await expect(notice("Overskilled")).toContainText("caster.skill");
  await expect(notice("A caster with no name")).toContainText("“sheet” is missing or damaged");
  const file = await saveFile(page, button(notice("From the future"), "Export"));
  expect(file.casters).toEqual([{ ...unreadable[1], steps: [] }]);
  await expect(gauge(card(page, "Scholar"), "EP")).toContainText("20 of 36");
  expect(await stored(page, "casters")).toEqual(expect.arrayContaining(unreadable));
});

const FAILURES = {
  denied: () => {
    const deny = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    IDBFactory.prototype.open = deny;
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: deny });
  },
  full: () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...row) {
      if (!window.room) throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, row);
    };
  },
};

for (const [state, fail] of Object.entries(FAILURES)) {
  test(`with storage ${state}, the site says that nothing is saved, and still casts and backs up`, async ({ page }) => {
    await page.addInitScript(fail);
    await page.goto("/aetherfall/cast");
    await rollAgainst55(page, 30);
    await keepStandard(page);
    const notice = page.getByRole("alert").filter({ hasText: "Nothing is being saved." });
    await expect(notice).toContainText(state === "full" ? "storage is full" : "does not let");
    await expect(gauge(page, "EP")).toContainText("32 of 36");

    await notice.getByRole("link").click();
    const { casters } = await saveFile(page, button(page, "Back up everything"));
    expect(casters).toMatchObject([{ sheet: { caster: { epLost: 4 } }, steps: [{}, { title: "Cast Force" }] }]);
    if (state === "denied") return;

    await page.evaluate("window.room = true");
    await button(page, "Undo last step").click();
    await expect(notice).toBeHidden();
    expect(await stored(page, "steps")).toHaveLength(2);
  });
}

test("two tabs that change one caster lose neither change", async ({ page, context }) => {
  // Neither tab hears of the other's writes, as when a phone has put one to sleep.
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto("/aetherfall/cast");
  for (const tab of [page, other]) await field(tab, "EP left").waitFor();
  await field(page, "EP left").fill("20");
  await expect.poll(() => stored(page, "steps")).toHaveLength(1);
  await expect(field(other, "EP left")).toHaveValue("36");
  await field(other, "Casting target").fill("70");
  await expect(field(other, "EP left")).toHaveValue("20");
  await page.reload();
  await expect(field(page, "EP left")).toHaveValue("20");
  await expect(field(page, "Casting target")).toHaveValue("70");
});

test("a second tab shows a change as it is made", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("/casters");
  await template(other).first().waitFor();
  await page.goto("/aetherfall/cast");
  await field(page, "EP left").fill("20");
  await expect(gauge(card(other, "Scholar"), "EP")).toContainText("20 of 36");
});
