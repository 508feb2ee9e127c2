import { AxeBuilder } from "@axe-core/playwright";
import { button, field } from "./table.ts";
import { expect, test, thumb } from "./visitor.ts";

const tool = (page, name) => page.getByRole("navigation", { name: "Niyala" }).getByRole("link", { name, exact: true });
const region = (page, name) => page.getByRole("region", { name, exact: true });
const inPlay = (page) => region(page, "In play");
const figure = (scope, name) => scope.locator(`[data-figure="${name}"]`);
const sum = (scope, name) => scope.locator(`[data-sum="${name}"]`);
const tally = (page) => region(page, "Your caster").locator('[data-gauge="Tally"]');
const running = (page, name) => region(page, "Running spells").getByRole("listitem", { name });
const unfold = (scope, title) => scope.locator("summary", { hasText: title }).first().click();
const close = (page) => button(inPlay(page), "Close").click();

/** Types real dice into the roll that is asked for. */
async function roll(page, label, ...faces) {
  const boxes = inPlay(page).getByRole("textbox", { name: label });
  await expect(boxes).toHaveCount(faces.length);
  for (const [index, face] of faces.entries()) await boxes.nth(index).fill(String(face));
  await button(page, "Enter").click();
}

/** Halt Thought with a margin of 4, on a subject who fails to resist. */
async function haltThought(page) {
  await button(page, "My dice: Cast Halt Thought").click();
  await roll(page, "Casting roll", 2, 3, 3);
  await roll(page, "Resistance", 5, 5, 5);
  await close(page);
}

test("at Tally 28, a cost of 14 shows how bad it is, in full and Economised", async ({ page }) => {
  const hand = thumb();
  await page.goto("/");
  await hand.tap(tool(page, "Feedback"));
  await hand.type(field(page, "Tally"), "28");
  await hand.type(field(page, "Cost"), "14");

  await expect(region(page, "Full cost")).toContainText("28 → 42 of 30 12 over");
  await expect(figure(region(page, "Full cost"), "Calamity")).toContainText("58.33%");
  await expect(figure(region(page, "Full cost"), "Discipline-wide")).toContainText("8.33%");
  await expect(figure(region(page, "Economised"), "Calamity")).toContainText("41.67%");
  await expect(figure(region(page, "Economised"), "Discipline-wide")).toContainText("2.78%");
  expect(hand.taps).toBeLessThanOrEqual(3);

  // One cast succeeds 160 times in 216, and then 21 rolls in 36 are a calamity.
  await field(page, "More casts").fill("1");
  await expect(figure(page, "A calamity by then")).toContainText("43.21%");
  await unfold(page, "Pressing on to the burn");
  await expect(page.getByText("Casting on as calamities stack").first()).toBeVisible();
});

test("casting loudly is weighed against someone who resists", async ({ page }) => {
  const hand = thumb();
  await page.goto("/");
  await hand.tap(tool(page, "Tweaks"));
  await hand.type(field(page, "Skill"), "12");
  await hand.type(field(page, "Their Will"), "11");

  await expect(button(page, /^Plain/)).toContainText(/Casts 74.07%\s*Takes effect 50.41%/);
  await expect(button(page, /^Pronounced/)).toContainText(/Casts 90.74%\s*Takes effect 54.06%.*Best in a fight/);
  await expect(button(page, /^Subdued/)).toContainText(/Casts 50%\s*Takes effect 29.87%/);
  expect(hand.taps).toBeLessThanOrEqual(4);

  await button(page, /^Subdued/).click();
  await unfold(page, "Onlookers");
  await expect(figure(page, "Recognised as magic")).toContainText("25.93%");
});

/** Saves a caster from a template, by giving them a Tally. */
async function saveMage(page, template, feedback) {
  await page.getByRole("combobox", { name: "Caster" }).selectOption({ label: template });
  await field(page, "Tally").fill(feedback);
  await expect(tally(page)).toContainText(`Tally ${feedback} of`);
}

test("a GM runs three mages through a day, at two taps an event", async ({ page }) => {
  test.slow();
  await page.goto("/niyala/feedback");
  await field(page, "Tally").fill("22");
  await saveMage(page, "Security mage", "5");
  await saveMage(page, "Clinic healer", "42");
  await page.getByRole("link", { name: "Grimoire", exact: true }).click();
  await tool(page, "Day").click();

  const mage = (name) => region(page, "Your mages").getByRole("listitem", { name });
  const form = page.getByRole("combobox", { name: "Form and cost" });
  // Typing in real dice, which fixes the results here, is not counted: the site would roll them unasked.
  async function event(first, action) {
    const hand = thumb();
    if (first.mage) await hand.tap(button(mage(first.mage), first.mage));
    if (first.form) await hand.pick(form, first.form);
    await hand.tap(action);
    await expect(inPlay(page).getByRole("heading")).toBeVisible();
    expect(hand.taps).toBeLessThanOrEqual(2);
  }

  await event({ mage: "Clinic healer" }, button(page, "Perform the ritual"));
  await expect(mage("Clinic healer")).toContainText(/Tally 12 of 30.*−2 to cast · Ritual: 10 hours left/);

  await event({ mage: "Freelance mage" }, button(page, "1 hour"));
  await event({ form: "Halt Thought · 8" }, button(page, "My dice: Cast Halt Thought"));
  await roll(page, "Casting roll", 2, 3, 3);
  await roll(page, "Resistance", 5, 5, 5);
  await expect(mage("Freelance mage")).toContainText(/Tally 30 of 30.*Halt Thought \(margin 4\).*−2 to cast/);
  await event({}, button(page, "My dice: Cast Halt Thought"));
  await roll(page, "Casting roll", 3, 3, 3);
  await roll(page, "Resistance", 5, 5, 5);
  await roll(page, "Calamity", 1, 1);
  await expect(mage("Freelance mage")).toContainText(/\(margin 4\) · Halt Thought \(margin 1\).*−4 to cast/);

  // Upkeep of 4 takes the Tally from 38 to 42, for 2d6 + 2.
  await event({}, button(page, "Wait until due").first());
  await expect(running(page, "Halt Thought").first()).toContainText("to a Tally of 42: 58.33% calamity");
  await event({}, button(page, "My dice: Maintain"));
  await roll(page, "Calamity", 6, 5);
  await expect(region(page, "Your caster")).toContainText("Mind costs ×2, at −1");

  await event({ mage: "Security mage" }, button(page, /^Catch up to Day 1, 09:00:12/));
  await expect(mage("Security mage")).toContainText(/09:00:12.*Tally 5 of 30/);
  await event({}, button(page, "Wait for a new day"));
  await expect(mage("Security mage")).toContainText(/Day 2, 00:00:00.*Tally 0 of 30/);

  await button(mage("Clinic healer"), "Clinic healer").click();
  await unfold(page, "A wait of any length");
  await field(page, "How long").fill("599");
  await event({}, button(page, "Wait 9 hours 59 minutes"));
  await expect(mage("Clinic healer")).toContainText("Ritual: 1 minute left");
  await event({}, button(page, "1 minute"));
  await expect(mage("Clinic healer")).not.toContainText(/Ritual|to cast/);

  await page.reload();
  await expect(mage("Freelance mage")).toContainText(/Tally 42 of 30.*Mind ×2/);
});

test("time passing asks about upkeep, with its price", async ({ page }) => {
  await page.goto("/niyala/day?spell=control-thoughts&form=Halt+Thought");
  await haltThought(page);
  await unfold(page, "Sensed or dispelled");
  // Perception 10 less a margin of 4 succeeds 20 times in 216.
  await expect(figure(page, "Sensed")).toContainText("9.26%");
  await button(page, "1 minute").click();
  await button(page, /^Maintain it 4 Feedback, to a Tally of 12/).click();
  await expect(button(page, /^Maintain it 4 Feedback, to a Tally of 16/)).toBeVisible();
  await button(page, /^Let it end/).click();
  await expect(tally(page)).toContainText("Tally 12 of 30");
  await expect(region(page, "Echoes")).toContainText("Halt Thought fades in 7 hours 59 minutes 20 seconds");
});

test("attuning another mage's conduit takes it from them", async ({ page }) => {
  await page.goto("/niyala/feedback");
  await saveMage(page, "Security mage", "1");
  await saveMage(page, "Clinic healer", "2");
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await page.getByRole("radio", { name: "Security mage's Service pistol" }).check();
  await button(page, "My dice: Attune Service pistol").click();
  await roll(page, "Hours", 1);
  await roll(page, "Will", 2, 2, 2);
  await button(page, "Security mage").click();
  await expect(region(page, "History")).toContainText("Lost Service pistol to Clinic healer");
  await page.getByRole("link", { name: "Cast", exact: true }).click();
  await expect(page.locator("[data-refusals]").first()).toContainText("Attune Service pistol first");
});

test("a maintained spell's −2 stands beside the next spell's odds", async ({ page }) => {
  await page.goto("/niyala/cast?spell=control-thoughts&form=Halt+Thought");
  await expect(figure(page, "Casts")).toContainText("74.07%");
  await haltThought(page);

  await page.getByRole("combobox", { name: "Spell", exact: true }).selectOption({ label: "Kindle" });
  await expect(sum(page, "Effective skill")).toContainText(/Effective skill 10.*−2 Maintaining 1 spell/);
  await expect(figure(page, "Takes effect")).toContainText("50%");

  await page.getByRole("link", { name: "Read the entry" }).click();
  await expect(sum(region(page, "Your odds"), "Effective skill")).toContainText("−2 Maintaining 1 spell");
  await page.goBack();
  await button(running(page, "Halt Thought"), "End").click();
  await expect(sum(page, "Effective skill")).not.toContainText("Maintaining");
});

test("a cast warns of the spell that would lapse during it", async ({ page }) => {
  await page.goto("/niyala/cast?spell=control-thoughts&form=Halt+Thought");
  await haltThought(page);
  await page.getByRole("radio", { name: /^Methodical/ }).check();
  await expect(page.getByText("Casting this lets Halt Thought end before the roll.")).toBeVisible();
});

test("a tweak with no slot, a missing conduit and a closed discipline are refused for nothing", async ({ page }) => {
  const refusals = page.locator("[data-refusals]").first();
  await page.goto("/niyala/cast");
  await field(page, "Skill").fill("11");
  await page.getByRole("checkbox", { name: /^Economised/ }).check();
  await expect(refusals).toContainText("Control Thoughts at +2 has 0 tweak slots");
  await expect(button(page, "Cast Suggestion")).toBeDisabled();
  await page.getByRole("checkbox", { name: /^Economised/ }).uncheck();
  await expect(button(page, "Cast Suggestion")).toBeEnabled();

  await unfold(page, "Caster sheet");
  await unfold(page, "Spellcaster quality");
  await unfold(page, "Conduit and materials");
  await page.getByRole("checkbox", { name: "Requires Conduit" }).check();
  await page.getByRole("checkbox", { name: "Has a conduit" }).uncheck();
  await expect(refusals).toContainText("cannot cast without an attuned conduit");
  await expect(button(page, "Cast Suggestion")).toBeDisabled();

  await page.getByRole("checkbox", { name: "Requires Conduit" }).uncheck();
  await page.getByRole("checkbox", { name: "Thermal" }).check();
  await expect(refusals).toHaveText(/^Mind is closed to Freelance mage, who is limited to Thermal/);
  await expect(button(page, "Cast Suggestion")).toBeDisabled();
  await expect(tally(page)).toContainText("Tally 0 of 30");
});

test("a hit breaks a cast that is taken turn by turn", async ({ page }) => {
  await page.goto("/niyala/cast?spell=kindle&form=Flashover");
  await unfold(page, "Turn by turn");
  await button(page, "Concentrate once").click();
  await close(page);
  await expect(region(page, "Your caster")).toContainText("Casting Flashover, 1 of 3");
  // Will 13 less 4 holds 81 times in 216.
  await expect(page.getByText("Roll 9 to hold on: 62.50% to break.")).toBeVisible();
  await button(page, "My dice: Take the hit").click();
  await roll(page, "Will", 4, 3, 3);
  await expect(region(page, "Your caster")).not.toContainText("Casting Flashover");
  await expect(tally(page)).toContainText("Tally 0 of 30");
});

test("a Repeating charge is thrown, and paid for again", async ({ page }) => {
  await page.goto("/niyala/cast?spell=kindle&form=Cinder+Shot");
  await page.getByRole("checkbox", { name: /^Repeating/ }).check();
  await button(page, "My dice: Cast Cinder Shot").click();
  await roll(page, "Casting roll", 3, 3, 3);
  await close(page);
  await field(page, "Yards to the target").fill("12");
  await expect(sum(page, "Attack at")).toContainText(/Attack at 8.*−4 Range, 12 yards less reach 2/);
  await button(page, "Release Cinder Shot").click();
  await button(page, /^Pay again/).click();
  await expect(tally(page)).toContainText("Tally 8 of 30");
  await close(page);
  await button(page, "Next turn").click();
  await expect(button(page, "Release Cinder Shot")).toBeVisible();
});

test("an improvised use is resisted by any trait, and by several subjects", async ({ page }) => {
  await page.goto("/niyala/cast?spell=dispel");
  await expect(field(page, "Their Spell skill")).toHaveValue("10");
  await page.getByRole("radio", { name: "Improvise" }).check();
  await field(page, "The GM's cost").fill("9");
  await field(page, "Resisted by").fill("Acrobatics");
  await field(page, "Their Acrobatics").fill("11");
  await unfold(page, "Subjects");
  await button(page, "Add a subject").click();
  await field(region(page, "Subject 2"), "Their Susceptibility").fill("2");
  await expect(region(page, "Subject 1")).toContainText("50.41% affected");
  await expect(sum(page, "Subject 2 resists at")).toContainText(/at 9.*−2 Magic Susceptibility/);
  await expect(sum(page, "Cost")).toContainText("Cost 9");
});

test("a mage prices the quality, learns a spell and attunes a conduit", async ({ page }) => {
  await page.goto("/niyala/learn");
  await page.getByRole("checkbox", { name: "Requires Conduit" }).check();
  await page.getByRole("checkbox", { name: "Thermal" }).check();
  await expect(sum(page, "Character points")).toContainText("Character points 8");

  await field(page, "Level").fill("6");
  await button(page, "Learn Control Fire").click();
  await close(page);
  await expect(field(page, "Skill with Control Fire")).toHaveValue("15");

  await expect(figure(page, "Each try")).toContainText("37.50%");
  await button(page, "My dice: Attune Wand").click();
  await roll(page, "Hours", 4);
  await roll(page, "Will", 3, 3, 3);
  await expect(region(page, "Your caster")).toContainText("Day 1, 12:00:00");
  await expect(page.getByText("it takes the place of Wand")).toBeVisible();
});

test("a search for a form finds its spell", async ({ page }) => {
  await page.goto("/spells?q=flashover");
  await expect(page.getByRole("link", { name: /Kindle/ }).first()).toBeVisible();
});

test("the form picked on an entry is the one that opens to cast", async ({ page }) => {
  await page.goto("/niyala/spells/kindle");
  await page.getByRole("radio", { name: "Flashover · 14" }).check();
  await page.getByRole("link", { name: "Cast Kindle" }).click();
  await expect(button(page, "Cast Flashover")).toBeEnabled();
});

test("materials are counted, and a Tally of 0 ends standing calamities", async ({ page }) => {
  await page.goto("/niyala/cast?spell=kindle&form=Flashover");
  await unfold(page, "Caster sheet");
  await field(page, "Tally").fill("1");
  await unfold(page, "Standing calamities");
  await page.getByRole("combobox", { name: "Add a calamity on" }).selectOption({ label: "Thermal" });
  await expect(sum(page, "Cost")).toContainText("Cost 28");
  await field(page, "Tally").fill("0");
  await expect(sum(page, "Cost")).toContainText("Cost 14");
  await close(page);

  const powder = "a pinch of magnesium powder";
  await unfold(page, "Conduit and materials");
  await page.getByRole("checkbox", { name: "Keep count of materials" }).check();
  await expect(page.locator("[data-refusals]").first()).toContainText(`needs this in hand: ${powder}`);
  await page.getByRole("combobox", { name: "Material or focus" }).selectOption({ label: powder });
  await button(page, "Take one").click();
  await button(page, "My dice: Cast Flashover").click();
  await roll(page, "Casting roll", 3, 3, 3);
  await button(page, "Roll the rest for me").click();
  await expect(field(page, powder)).toHaveValue("0");
});

test("a homebrew spell whose cost varies asks for a figure, and runs on without its pack", async ({ page }) => {
  const forms = [{ name: "Static", cost: "Varies", duration: "Until dawn" }];
  await page.goto("/homebrew/import?system=niyala");
  await page
    .getByRole("textbox", { name: /^Paste cells/ })
    .fill(JSON.stringify([{ name: "Static", discipline: "kinetic", forms }]));
  await button(page, /^Save /).click();
  await page
    .getByRole("link", { name: /^Cast\b/ })
    .first()
    .click();
  await expect(page.locator("[data-refusals]").first()).toContainText('The cost of Static is "Varies"');
  await field(page, "Cost").fill("7");
  await field(page, "Duration in seconds").fill("60");
  await button(page, "My dice: Cast Static").click();
  await roll(page, "Casting roll", 3, 3, 3);
  await expect(tally(page)).toContainText("Tally 7 of 30");
  await close(page);

  await page.getByRole("link", { name: "Homebrew", exact: true }).first().click();
  await page.getByRole("checkbox", { name: "In use" }).click();
  await expect(page.getByRole("checkbox", { name: "In use" })).not.toBeChecked();
  await page.goto("/niyala/day");
  await expect(running(page, "Static")).toContainText("Upkeep costs 7");
});

for (const name of ["cast", "feedback", "tweaks", "day", "learn"]) {
  test(`the ${name} tool fits 320 px when unfolded, and axe finds nothing`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 320, height: 700 });
    await page.goto("/niyala/day?spell=control-thoughts&form=Halt+Thought");
    await haltThought(page);
    await page.getByRole("link", { name: new RegExp(`^${name}$`, "i") }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(new RegExp(name, "i"));
    await unfold(page, "Caster sheet");
    await field(page, "Tally").fill("40");
    await page.locator("details.fold").evaluateAll((folds) => {
      for (const fold of folds) fold.setAttribute("open", "");
    });
    await expect(field(page, "Weapon skill")).toBeVisible();
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}
