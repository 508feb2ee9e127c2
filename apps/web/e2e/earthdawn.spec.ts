// The figures come from convolving the exploding dice separately, outside the engine.

import { button, field, figure, inPlay, unfold } from "./table.ts";
import { expect, test, thumb } from "./visitor.ts";

const tool = (page, name) =>
  page.getByRole("navigation", { name: "Earthdawn" }).getByRole("link", { name, exact: true });
const list = (page, name) => page.getByRole("combobox", { name, exact: true });
const refusals = (page) => page.locator("[data-refusals]").first();
const close = (page) => inPlay(page).getByRole("button", { name: "Close" }).click();
const row = (page, table, name) =>
  page
    .getByRole("table", { name: table, exact: true })
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name, exact: true }) })
    .getByRole("cell");

async function become(page, name) {
  await list(page, "Caster").selectOption({ label: name });
  await expect(list(page, "Caster").locator("option:checked")).toHaveText(name);
}

/** Types one throw of real dice, once the question that it answers is up. */
async function enter(page, question, ...faces) {
  await expect(inPlay(page)).toContainText(question);
  const boxes = inPlay(page).getByRole("textbox");
  await expect(boxes).toHaveCount(faces.length);
  for (const [index, face] of faces.entries()) await boxes.nth(index).fill(String(face));
  await button(page, "Enter").click();
}

test("two threads: will it land by round 4, and which way of weaving is better?", async ({ page }) => {
  const hand = thumb();
  await page.goto("/");
  await hand.tap(tool(page, "Planner"));
  await hand.pick(list(page, "Spell"), "Astral Sense");
  await hand.type(field(page, "Land it by round"), "4");

  await expect(page.getByRole("heading", { name: /one thread a round beats/ })).toBeVisible();
  await expect(row(page, "Plans", "One thread a round").first()).toHaveText("92.32%");
  await expect(row(page, "Plans", "All at once").first()).toHaveText("89.49%");
  await expect(page.getByRole("img", { name: /Chance that the spell has landed/ })).toBeVisible();
  expect(hand.taps).toBeLessThanOrEqual(4);

  await field(page, "Land it by round").fill("2");
  await expect(page.getByRole("heading", { name: /all at once beats/ })).toBeVisible();
  await expect(page.getByRole("region", { name: "The best plan" })).toContainText("Try 2 57.60%");
});

test("a spell is not in a matrix: reattuning, a grimoire and raw magic side by side", async ({ page }) => {
  const hand = thumb();
  await page.goto("/");
  await hand.tap(tool(page, "Methods"));
  await hand.pick(list(page, "Spell"), "Catwalk");

  await expect(page.getByRole("table", { name: "Methods" }).getByRole("columnheader")).toHaveText([
    "Reattune on the fly",
    "Grimoire",
    "Raw magic",
  ]);
  // Attuning takes 1 / 0.47 rounds and the thread 1 / 0.85, but the Enhanced Matrix holds that thread.
  await expect(row(page, "Methods", "Average rounds")).toHaveText(["3.13", "4.3", "2.18"]);
  await expect(row(page, "Methods", "Average Strain")).toHaveText(["2.13", "0", "0"]);
  await expect(row(page, "Methods", "Average warping damage")).toHaveText(["0", "0", "2.83"]);
  await expect(row(page, "Methods", "Horror mark")).toHaveText(["0%", "0%", "10.94%"]);
  await hand.tap(page.getByRole("radio", { name: "Tainted" }));
  await expect(row(page, "Methods", "Horror mark")).toHaveText(["0%", "0%", "30.56%"]);
  expect(hand.taps).toBeLessThanOrEqual(3);

  await page.getByRole("link", { name: "Raw magic", exact: true }).click();
  await expect(page.getByRole("radio", { name: "Raw magic" })).toBeChecked();
  await expect(figure(page, "Horror mark")).toHaveText("30.56%");
});

test("learning a Circle 3 spell alone or with a teacher", async ({ page }) => {
  await page.goto("/earthdawn/cast");
  await become(page, "Apprentice");
  await page.getByRole("link", { name: "Grimoire", exact: true }).click();
  await page.waitForURL("/");
  const hand = thumb();
  await hand.tap(tool(page, "Learn"));
  await hand.pick(list(page, "Spell"), "Mind Fog");
  await hand.type(field(page, "Teacher's rank"), "4");

  await expect(row(page, "Chance to learn", "1 try")).toHaveText(["30.56%", "46.61%"]);
  await expect(row(page, "Chance to learn", "3 tries").first()).toHaveText("66.51%");
  expect(hand.taps).toBeLessThanOrEqual(4);

  await field(page, "Recovery Tests to give up").fill("1");
  await button(page, "My dice: Study Mind Fog").click();
  await enter(page, "Read and Write Magic", 4, 5);
  await enter(page, "A Recovery Test is given up", 5, 5);
  await expect(inPlay(page)).toContainText("Mind Fog is written into the grimoire");
  await expect(page.locator('[data-gauge="Recovery"]')).toContainText("1 of 2");
});

test("a failed weave, an extra thread, then an Armor-Defeating Hit with bonus dice", async ({ page }) => {
  await page.goto("/earthdawn/cast?spell=astral-sense");
  await button(page, /^1 thread/).click();
  await button(page, "My dice: Weave 1 thread").click();
  await enter(page, "Wizardry Test", 1, 1);
  await expect(inPlay(page)).toContainText("Rule of One");
  await close(page);
  await expect(page.locator("[data-loom]")).toContainText("Round 2 · weave 0 of 2 threads");
  await button(page, "My dice: Weave 1 thread").click();
  await enter(page, "Wizardry Test", 6, 5);
  await expect(page.locator('[data-loom] [data-thread="woven"]')).toHaveCount(2);
  await close(page);
  await button(page, "Pause a round").click();
  await expect(inPlay(page)).toContainText("the work on Astral Sense is lost");
  await close(page);

  await page.getByRole("region", { name: "Matrices" }).getByRole("button", { name: "Aura Strike" }).click();
  await expect(page.locator("[data-loom]")).toContainText("1 of 1 thread woven, one held by the matrix");
  await expect(figure(page, "The spell works")).toHaveText("79%");
  await button(page, "My dice: Cast Aura Strike").click();
  await enter(page, "Spellcasting Test", 10, 3);
  await enter(page, "roll again with", 3);
  await enter(page, "Effect Test", 7, 4);
  await expect(inPlay(page)).toContainText("Armor-Defeating Hit");
  await expect(inPlay(page)).toContainText("The target takes 11 damage");
});

test("reattuning on the fly costs Strain, and giving up empties every matrix", async ({ page }) => {
  await page.goto("/earthdawn/cast?spell=catwalk");
  await button(page, "My dice: Reattune on the fly").click();
  await enter(page, "Test to attune", 5, 6);
  await expect(page.locator('[data-gauge="Damage"] b')).toHaveText("1");
  await close(page);
  await button(page, "Give up").click();
  await expect(page.getByRole("region", { name: "Matrices" }).getByText("Empty", { exact: true })).toHaveCount(5);
  await close(page);

  await button(page, /Attune in 10 minutes/).click();
  await close(page);
  await button(page, "My dice: Cast Catwalk").click();
  await enter(page, "Spellcasting Test", 4, 4);
  await expect(inPlay(page)).toContainText("It lasts 13 rounds");
  await close(page);
  await page.getByRole("checkbox", { name: "Concentrating" }).click();
  await close(page);
  await unfold(page, "Time and injury");
  await button(page, "Take 5 damage").click();
  await expect(inPlay(page)).toContainText("Concentration breaks");
  await expect(page.getByRole("region", { name: "Running spells" })).toHaveCount(0);
});

test("raw magic says whether each of its tests strikes or spares the caster", async ({ page }) => {
  await page.goto("/earthdawn/cast?spell=mind-dagger&method=raw");
  await button(page, "My dice: Cast Mind Dagger").click();
  await enter(page, "Spellcasting Test", 2, 2);
  await enter(page, "Warping Test", 9);
  await expect(inPlay(page)).toContainText("9 against 10: the caster is spared");
  await enter(page, "Horror Mark Test", 4);
  await enter(page, "roll again with", 4);
  await expect(inPlay(page).getByRole("textbox")).toHaveValue("");
  await enter(page, "roll again with", 2);
  await expect(inPlay(page)).toContainText("10 against 10: it strikes the caster");
});

test("a spell with no casting difficulty asks for one, and can be read from a grimoire", async ({ page }) => {
  await page.goto("/earthdawn/cast?spell=fireball&method=grimoire");
  await field(page, "Casting difficulty").fill("9");
  await button(page, "My dice: Attune the grimoire").click();
  await enter(page, "Test to attune", 10, 5);
  await enter(page, "roll again with", 5);
  await expect(inPlay(page)).toContainText("The grimoire is attuned to Fireball");
  await close(page);
  await expect(page.getByText("Then Spellcasting step 12 against 9: 72%")).toBeVisible();
});

test("a rank too low, a missing talent and a Circle out of range are refused with what would work", async ({
  page,
}) => {
  await page.goto("/earthdawn/cast?spell=catwalk");
  await list(page, "Matrix to use").selectOption({ label: "Rank 2 Armored Matrix: Crushing Will" });
  await expect(refusals(page)).toContainText(
    "Catwalk is Circle 3, too high for the Rank 2 Armored Matrix. It can be cast from another matrix, or from a grimoire, or raw.",
  );
  await expect(button(page, "Reattune on the fly")).toBeDisabled();

  await list(page, "Spell").selectOption({ label: "Spirit Dart" });
  await expect(refusals(page)).toContainText(/lacks Nethermancy.*No method works until it is bought/);

  await unfold(page, "Caster sheet");
  for (const circle of ["0", "16"]) {
    await field(page, "Circle").fill(circle);
    await expect(page.getByRole("alert").filter({ hasText: "Circle" })).toContainText(
      /from 1 to 15\. The game has no other Circles/,
    );
  }
});

test("a novice spends Spell Points, and cannot buy Willforce yet", async ({ page }) => {
  await page.goto("/earthdawn/learn");
  await become(page, "Novice");
  await page.getByRole("checkbox", { name: "Fireball" }).check();
  await page.getByRole("checkbox", { name: "Lightning Bolt" }).check();
  await expect(refusals(page)).toContainText("These cost 8 Spell Points, and Novice has 7.");
  await page.getByRole("checkbox", { name: "Lightning Bolt" }).uncheck();
  await button(page, "Start with 1 spell").click();
  await expect(inPlay(page)).toContainText("for 5 of 7 Spell Points");
  await close(page);

  await unfold(page, "Buy a talent");
  await button(page, "Buy Willforce at Rank 1").click();
  await expect(refusals(page)).toContainText("Willforce opens at Circle 4");
});

test("the step table follows the edition, and prints on one page", async ({ page }) => {
  await page.goto("/earthdawn/steps");
  await expect(figure(page, "Success")).toHaveText("68.75%");
  const cells = (step) =>
    page
      .getByRole("row")
      .filter({ has: page.getByRole("rowheader", { name: step, exact: true }) })
      .getByRole("cell");
  await expect(cells("8").nth(9)).toHaveText("30.56");
  await expect(cells("14").first()).toHaveText(/d20\+.?d4/);
  await page.getByRole("radio", { name: "Fourth edition" }).first().check();
  await expect(cells("14").first()).toHaveText("2d12");

  for (const [from, last] of [
    ["1", "30"],
    ["71", "100"],
  ]) {
    await field(page, "From step").fill(from);
    await expect(cells(last)).toHaveCount(21);
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format, margin: { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" } });
      expect(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
    }
  }
});

test("an entry works out its duration and effect for the caster", async ({ page }) => {
  await page.goto("/earthdawn/spells/astral-sense");
  await expect(figure(page, "Lasts")).toHaveText("15 minutes");
  await expect(figure(page, "Effect Test")).toHaveText("Step 15 (d20+d6)");
  await field(page, "Spellcasting rank").fill("8");
  await expect(figure(page, "Lasts")).toHaveText("18 minutes");
});

test("a homebrew spell whose threads vary asks for its figures", async ({ page }) => {
  await page.goto("/homebrew/import");
  await page.getByRole("radio", { name: "Earthdawn" }).check();
  await page.getByRole("textbox", { name: /Paste cells/ }).fill("Name,Discipline,Circle,Threads\nKnot,Wizard,1,Varies");
  await button(page, /^Save/).click();
  await expect(button(page, /^Save/)).toHaveCount(0);

  await page.goto("/earthdawn/planner");
  await list(page, "Spell").selectOption({ label: "Knot" });
  await expect(refusals(page)).toContainText('Knot gives its threads as "Varies". Enter the figure to use.');
  await field(page, "Threads").fill("3");
  await field(page, "Weaving difficulty").fill("5");
  await field(page, "Casting difficulty").fill("6");
  // The Enhanced Matrix would hold one thread, which leaves the same race as Astral Sense.
  await expect(row(page, "Plans", "All at once").first()).toHaveText("89.49%");
});
