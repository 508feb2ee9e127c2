import { deflateSync } from "node:zlib";
import { altered, problem, test } from "./reader.ts";
import { formatOne, plant, stored } from "./saves.ts";
import { button, field, gauge, inPlay, keepStandard, rollAgainst55 } from "./table.ts";
import { expect } from "./visitor.ts";

const theCast = (page) => page.getByRole("region", { name: "The cast" });

async function copy(page, what = "Copy link") {
  await button(page, what).click();
  await page.getByText(what === "Copy link" ? "Link copied" : "Chat line copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a finished cast replays in a clean browser, and copies as a line for chat", async ({ page, reader }) => {
  await page.goto("/aetherfall/cast");
  await rollAgainst55(page, 30);
  await keepStandard(page);
  const link = await copy(page);
  expect(await copy(page, "Copy for chat")).toMatch(/^Scholar, Cast Force · .*\[30\].*\[3 4\].*\[90\].* http\S+$/);

  await reader.goto(link);
  await expect(theCast(reader).getByRole("listitem")).toHaveText(
    await inPlay(page).getByRole("listitem").allTextContents(),
  );
  await expect(gauge(reader, "EP")).toContainText("32 of 36");
  await expect(problem(reader)).toHaveCount(0);
  expect(await stored(reader, "casters")).toEqual([]);
});

test("a paused cast can be played on from its link, and changes nobody's caster", async ({ page }) => {
  await page.goto("/aetherfall/cast");
  await rollAgainst55(page, 30);
  await button(page, /Keep Standard/).waitFor();
  const link = await copy(page);
  await expect.poll(async () => (await stored(page, "casters"))[0].pending?.answers).toEqual([[30]]);
  const before = await stored(page, "casters");

  await page.goto(link);
  await expect(button(page, /Push to Strong/)).toContainText("8 EP, 30% backlash");
  await keepStandard(page);
  await expect(gauge(page, "EP")).toContainText("32 of 36");
  await button(page, "Go back to what was sent").click();
  await expect(button(page, /Keep Standard/)).toBeVisible();
  expect(await stored(page, "casters")).toEqual(before);
});

test("a switch changes the roller, the odds and the link together, and is saved", async ({ page, reader }) => {
  await page.goto("/aetherfall/cast");
  await field(page, "Casting target").fill("55");
  await expect(page.locator('[data-band="misfire"]').first()).toContainText("45%");
  await page.getByText("House rules").click();
  await page.getByRole("radio", { name: "Misfire" }).check();
  await page.reload();
  await expect(page.locator('[data-band="misfire"]').first()).toContainText("46%");
  await rollAgainst55(page, 55);
  await expect(inPlay(page)).toContainText(/misfire/i);

  await reader.goto(await copy(page));
  await expect(theCast(reader)).toContainText(/misfire/i);
  await expect(reader.getByText("House rule · Roll equal to the casting target: Misfire")).toBeVisible();
});

test("a link carries a homebrew spell to a reader who lacks it", async ({ page, reader }) => {
  await plant(page, { casters: [], packs: formatOne().packs });
  await page.goto("/aetherfall/cast?spell=river-magic--undertow");
  await page.getByText("Try it anyway").click();
  await rollAgainst55(page, 30, "Undertow");
  await button(page, /Keep Standard/).waitFor();
  await reader.goto(await copy(page));
  await expect(theCast(reader)).toContainText("Undertow homebrew Drags a swimmer under.");
  await expect(button(reader, /Keep Standard/)).toContainText("7 EP");
});

test("a link from other rules says so, and never passes off another result", async ({ page }) => {
  await page.goto("/aetherfall/cast");
  await rollAgainst55(page, 30);
  await button(page, /Keep Standard/).waitFor();
  const link = await copy(page);

  await page.goto(altered(link, () => ({ rulesVersion: 0 })));
  await expect(problem(page)).toContainText(/made under version 0 of the rules.*the same under both/);
  const harder = ({ input }) => ({ rulesVersion: 0, input: { ...input, caster: { ...input.caster, target: 35 } } });
  await page.goto(altered(link, harder));
  await expect(problem(page)).toContainText(/not what the sender saw.*margin 25, Standard/);
  await page.goto(altered(link, () => ({ rulesVersion: 0, answers: [[30], "a lost option"] })));
  await expect(problem(page)).toContainText(/cannot be replayed.*margin 25, Standard/);
  await expect(theCast(page)).toBeHidden();

  await page.goto(link.slice(0, -20));
  await expect(problem(page)).toContainText("cut short");
  await page.goto(`/replay#${deflateSync(Buffer.alloc(50_000_000)).toString("base64url")}`);
  await expect(problem(page)).toContainText("it unpacks to more than 20 MB");
});
