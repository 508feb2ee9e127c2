import { button, field, figure, gauge, inPlay, refusals } from "./table.ts";
import { expect, test, thumb } from "./visitor.ts";

const tool = (page, name) =>
  page.getByRole("navigation", { name: "Iron & Aether" }).getByRole("link", { name, exact: true });
const spell = (page) => page.getByRole("combobox", { name: "Spell", exact: true });
const band = (within, name) => within.locator(`[data-band="${name}"] dd`);
const rungs = (page) => page.getByRole("group", { name: "Ways to pay" }).getByRole("button");
const unfold = (page, title) => page.locator("[data-workspace] summary", { hasText: title }).click();

async function enter(page, roll, ...faces) {
  const dice = inPlay(page).getByRole("textbox", { name: roll });
  await expect(dice).toHaveCount(faces.length);
  for (const [index, face] of faces.entries()) await dice.nth(index).fill(String(face));
  await button(page, "Enter").click();
}

async function act(page, name, result) {
  await button(page, name).click();
  await expect(inPlay(page)).toContainText(result);
  await button(inPlay(page), "Close").click();
}

test("a spell costs 7 and the caster has 3 Mana", async ({ page }) => {
  await page.goto("/iron-and-aether/cast");
  await field(page, "Health left").fill("8");
  await page.getByRole("link", { name: "Grimoire", exact: true }).click();

  const hand = thumb();
  await hand.tap(tool(page, "Cast"));
  await hand.pick(spell(page), "Burning Cell");
  await hand.type(field(page, "Mana left"), "3");
  await expect(rungs(page)).toHaveText([
    /^Now.* 7 Mana 8 Health Lethal$/,
    /^2× as long.* 6 Mana 6 Health\s*$/,
    /^4× as long.* 5 Mana 4 Health\s*$/,
    /^8× as long.* 4 Mana 2 Health\s*$/,
    /^16× as long.* 3 Mana no Health$/,
  ]);
  expect(hand.taps).toBeLessThanOrEqual(3);

  await rungs(page).nth(2).click();
  await expect(gauge(page, "Health")).toContainText("8 → 4 of 30");
  await act(page, "Cast Burning Cell", "It costs 5 Mana, which empties the pool and takes 4 Health, leaving 4.");
  await expect(gauge(page, "Mana")).toContainText("0 of 25");
});

test("a designer prices a spell, and ten days of it as a glyph", async ({ page }) => {
  const hand = thumb();
  await page.goto("/");
  await hand.tap(tool(page, "Design"));
  await hand.type(field(page, "Range in metres"), "100");
  await hand.type(field(page, "Extra d6"), "2");
  await expect(page.getByText("So far 3 Mana")).toBeInViewport();
  await hand.tap(page.getByRole("checkbox", { name: "Reflex" }));
  await hand.tap(page.getByRole("radio", { name: "Sphere" }));
  await hand.type(field(page, "Metres across"), "15");
  await hand.type(field(page, "Days as a glyph"), "10");

  const bill = page.getByRole("table", { name: "Price" }).getByRole("row");
  await expect(bill).toHaveText([
    "Range: 100 m+1",
    "Default damage0",
    "2 extra d6+2",
    "A save+1",
    "Duration: instant0",
    "Sphere: 15 m across+2",
    "Mana Cost6",
  ]);
  await expect(page.getByText("10 days add 4, for 10 Mana")).toBeVisible();
  await expect(page.getByRole("region", { name: "Spells of like cost" }).getByRole("link").first()).toContainText(
    /\b6\S* Mana/,
  );
  expect(hand.taps).toBeLessThanOrEqual(8);

  await field(page, "GM's reason").fill("it needs a rare ink");
  await field(page, "GM's adjustment").fill("-1");
  await expect(bill.nth(6)).toHaveText("GM: it needs a rare ink−1");
  await expect(bill.last()).toHaveText("Mana Cost5");
  const link = await page.getByRole("link", { name: "Save as homebrew" }).getAttribute("href");
  expect(JSON.parse(decodeURIComponent(link.split("#draft=")[1]))).toMatchObject({
    mana: { cost: 5 },
    range: { metres: 100 },
    damage: { extraDice: 2 },
    save: { options: ["reflex"] },
    area: { shape: "sphere", diameter: 15 },
  });

  await page.getByRole("radio", { name: "Self" }).check();
  await expect(refusals(page)).toContainText("A Self spell cannot be set as a glyph.");
});

test("a Portal to a place that they once read about", async ({ page }) => {
  const hand = thumb();
  await page.goto("/");
  await hand.tap(tool(page, "Portal"));
  await hand.type(field(page, "Arcanist level"), "7");
  await hand.tap(button(page, /once read/));
  await expect(button(page, /once read/)).toContainText("Hardly Familiar 32% on target");
  await expect(figure(page, "Average miss")).toHaveText("55 km");
  await hand.tap(button(page, "Open the Portal"));
  await expect(
    page.getByRole("img", { name: /Map. It opened (on target|\d+ km .* bearing of \d+°)/ }),
  ).toBeInViewport();
  expect(hand.taps).toBeLessThanOrEqual(4);

  await button(inPlay(page), "Close").click();
  await button(page, "My dice: Open the Portal").click();
  await enter(page, /Accuracy/, 33);
  await enter(page, /Kilometres off/, "6 6 6 6 6 6 6 6 6 7");
  await enter(page, /Bearing/, 135);
  await expect(page.getByRole("img", { name: "61 km to the south-east, on a bearing of 135°" })).toBeVisible();
});

test("a refusal names its rule and the way out", async ({ page }) => {
  await page.goto("/iron-and-aether/cast?spell=burning-cell");
  await unfold(page, "Caster sheet");
  await field(page, "Maximum Mana").fill("6");
  await expect(refusals(page)).toContainText("Slow it once to bring the cost within your maximum. IA-16");
  await expect(button(page, "Cast Burning Cell")).toBeDisabled();
  await button(page, /^2× as long/).click();
  await expect(button(page, "Cast Burning Cell")).toBeEnabled();

  await page.getByRole("radio", { name: "Large" }).check();
  await expect(refusals(page)).toContainText("Take it off, or ask the GM to waive the limit. IA-06");
  await page.getByRole("checkbox", { name: "The armor limit" }).check();
  await field(page, "Mana left").fill("lots");
  await button(page, "Cast Burning Cell").click();
  await expect(page.getByText("Mana left must be a whole number from 0 to 6.")).toBeVisible();
  await expect(inPlay(page)).toBeEmpty();
});

test("a Fireball meets two targets, each with its own defence and save", async ({ page }) => {
  await page.goto("/iron-and-aether/cast?spell=fireball");
  await unfold(page, "Targets and range");
  await button(page, "Add a target").click();
  await field(page.getByRole("group", { name: "Target 2" }), "R-DEF").fill("5");
  // 3d6 + 4 averages 14.5. On 2d10 + 2, 21 of 100 throws reach 17 and 24 more reach 14.
  await expect(page.getByRole("list", { name: "Each target" }).getByRole("listitem")).toHaveText([
    /takes 14.5 on average.*Success 21%Partial Success 24%Failure 55%/,
    /takes 9.5 on average, past a defence of 5/,
  ]);
  await button(page, "My dice: Cast Fireball").click();
  await enter(page, /Damage/, 1, 2, 6);
  await enter(page, /save/, 10, 5, 6, 6);
  await expect(inPlay(page)).toContainText(
    /against 17: Success.*against 17: Partial Success.*takes 13 damage.*takes 8 damage/,
  );
});

test("a cast holds through a hit, and is lost to a Counterspell", async ({ page }) => {
  await page.goto("/iron-and-aether/cast?spell=fireball");
  await unfold(page, "Hits and Counterspell");
  await page.getByRole("checkbox", { name: "An enemy is in melee range" }).check();
  await act(page, "Begin casting Fireball", "draws an Attack of Opportunity");
  await expect(page.getByText("Willpower of 3d10 + 1d3 + 4 against 14")).toBeVisible();
  await button(page, "My dice: Take the hit").click();
  await enter(page, /Willpower/, 3, 3, 3, 1);
  await expect(inPlay(page)).toContainText("Fireball holds.");
  await button(inPlay(page), "Close").click();

  await field(page, "Their Mana").fill("2");
  await expect(band(page.getByRole("region", { name: "A Counterspell" }), "lost")).toHaveText("100%");
  await act(page, "Face the Counterspell", "is countered. No Mana is spent.");
  await expect(gauge(page, "Health")).toContainText("23 of 30");

  await unfold(page, "Hits and Counterspell");
  await act(page, "Begin casting Fireball", "2 Mana falls due");
  await act(page, "Complete Fireball", "It costs 2 Mana, leaving 23.");
});

test("a running spell strikes once a turn, and a rest restores the caster", async ({ page }) => {
  await page.goto("/iron-and-aether/cast?spell=burning-sphere");
  await act(page, "Cast Burning Sphere", "Burning Sphere lasts");
  await unfold(page, "Burning Sphere");
  await act(page, "Roll Burning Sphere", /Target 1 takes \d+ damage/);
  await expect(refusals(page)).toContainText("has already struck Target 1 this turn");
  await act(page, "Someone else's turn", "A new turn begins.");
  await expect(button(page, "Roll Burning Sphere")).toBeEnabled();
  await act(page, "End Burning Sphere", "is let go");

  await field(page, "Mana left").fill("4");
  await field(page, "Health left").fill("2");
  await unfold(page, "Rest and recover");
  await act(page, "Rest", "The rest restores 21 Mana and 15 Health.");
});

test("a watcher may notice a cast, and tainted magic may misfire", async ({ page }) => {
  await page.goto("/iron-and-aether/cast?spell=fireball");
  await unfold(page, "Hide the cast");
  // Two contests of 1d10 against 1d10, each won outright 45 times in 100.
  await expect(band(page, "unaware")).toHaveText("20.25%");
  await act(page, "Roll for the watcher", "The watcher");

  await unfold(page, "Misfires");
  await field(page, "Percent per Mana").fill("3");
  await expect(band(page, "misfire")).toHaveText("6%");
  await button(page, "My dice: Roll a misfire").click();
  await enter(page, /Misfire table/, 19);
  await enter(page, /Who is affected/, 1);
  await expect(inPlay(page)).toContainText("Everyone forgets their name.");
});

test("a glyph is set and spotted, withstands a dispel, fires when moved, or fades", async ({ page }) => {
  await page.goto("/iron-and-aether/glyphs");
  await field(page, "Extra days").fill("4");
  await act(page, "Set the glyph", "is set on the floor for 10 days");
  const glyph = page.getByRole("article", { name: "Glyph of Fireball" });
  await expect(figure(glyph, "Dispelled by")).toHaveText("3 Mana");

  await button(glyph, "Spot").click();
  await expect(figure(glyph, "Success")).toHaveText("21%");
  await act(page, "Look for it", /is spotted|goes unnoticed/);
  await button(glyph, "Dispel").click();
  await field(glyph, "Dispeller's Mana").fill("2");
  await act(page, "Dispel it", "holds");
  await act(page, "1 day", "Time moves on");
  await expect(figure(glyph, "Fades in")).toHaveText("9 days");

  await button(glyph, "Move").click();
  await field(glyph, "Metres east").fill("2");
  await act(page, "Move it", "holds");
  await act(page, "Move it, and set it off", "has moved 3 m, so it fires");
  await expect(glyph).toHaveCount(0);

  await field(page, "Extra days").fill("0");
  await act(page, "Set the glyph", "for 6 days");
  for (let day = 1; day < 6; day++) await act(page, "1 day", "Time moves on");
  await act(page, "1 day", "fades without firing");
});

test("a spell's page draws its area, and shows its dice for the caster", async ({ page }) => {
  await page.goto("/iron-and-aether/spells/fireball");
  await expect(page.getByRole("img", { name: "Sphere, 10 m across" })).toBeVisible();
  await expect(figure(page, "Damage dice")).toHaveText("3d6 + 4");
  await field(page, "Level").fill("9");
  await expect(figure(page, "Damage dice")).toHaveText("4d6 + 4");

  await page.goto("/iron-and-aether/spells/black-hole");
  await expect(figure(page, "Damage dice")).toHaveText(/\dd\d+ \+ 4/);
});

test("Elemental Strike asks for its Mana, and rolls d8s once modified", async ({ page }) => {
  await page.goto("/iron-and-aether/cast?spell=elemental-strike");
  await expect(refusals(page)).toContainText("Enter the Mana to spend.");
  await field(page, "Mana to spend").fill("1");
  await page.getByRole("checkbox", { name: "Roll d8s" }).check();
  await expect(figure(page, "Damage dice")).toHaveText("3d8 + 4");
  await expect(rungs(page).first()).toContainText("2 Mana");
});
