import { button, field, refusals, unfold } from "./table.ts";
import { expect, test, thumb } from "./visitor.ts";

const tool = (page, name) => page.getByRole("navigation", { name: "Agate" }).getByRole("link", { name, exact: true });
const region = (page, name) => page.getByRole("region", { name, exact: true });
const select = (scope, name) => scope.getByRole("combobox", { name, exact: true });
const gauge = (page, name) => page.locator(`[data-gauge="${name}"]`).first();
const figure = (scope, name) => scope.locator(`[data-figure="${name}"] dd`).first();

/** Waits for a run to end with these words, and puts its log away. */
async function told(page, words) {
  await expect(region(page, "In play")).toContainText(words);
  await button(region(page, "In play"), "Close").click();
}

async function become(page, template, name) {
  await select(page, "Caster").selectOption({ label: template });
  await expect(select(page, "Caster").locator("option:checked")).toHaveText(name);
}

async function rolled(page, degrees, tap = (target) => target.click()) {
  for (const [name, degree] of Object.entries(degrees)) {
    await tap(page.getByRole("group", { name: `${name} rolled` }).getByRole("radio", { name: degree }));
  }
}

test("a witch sees what she can cast right now, and why not the rest", async ({ page }) => {
  await page.goto("/agate/cast");
  await become(page, "Witch", "Hedge witch");
  await page.getByRole("link", { name: "Grimoire", exact: true }).click();
  await page.waitForURL("/");

  const hand = thumb();
  await hand.tap(tool(page, "At hand"));
  await expect(gauge(page, "Vessel Capacity")).toContainText("2 of 12");
  const lash = region(page, "Charms").getByRole("listitem").filter({ hasText: "Cinder Lash" });
  await expect(lash).toContainText(/Crack a whip.*Charm On 3 or more Hits.*Twist The lash wraps/);
  // Lore 4, Difficulty 2 and the Grimoire make 3d12 for 5+, which misses 1 time in 27.
  await expect(lash).toContainText("96.30%");

  await hand.tap(page.locator("summary", { hasText: "Out of reach" }));
  const barred = page.getByRole("list", { name: "Out of reach" }).getByRole("listitem");
  const poppet = barred.filter({ hasText: "Poppet and Pin" });
  await expect(poppet).toContainText("A Grimoire cannot stand in");
  await expect(barred.filter({ hasNot: page.locator("[data-reason]") })).toHaveCount(0);
  expect(hand.taps).toBeLessThanOrEqual(3);

  await button(poppet, "I have the Sympathy").click();
  await button(poppet, "The Weaver agrees").click();
  await expect(region(page, "Charms")).toContainText("Poppet and Pin");
});

test("a sorcerer weighs giving up a Boon against raising the Difficulty", async ({ page }) => {
  const hand = thumb();
  await page.goto("/");
  await hand.tap(tool(page, "Cast"));
  await hand.tap(button(page, "Add Extra die"));

  // Four dice that each miss 4 times in 12, against three that miss 3 times in 12.
  await expect(page.getByRole("group", { name: "How to pay" }).getByRole("button")).toHaveText([
    /Raise the Difficulty by 1.*4d12 for 5\+.*One more enhancement is free.*Works 98.77%/,
    /Give up 1 die.*3d12 for 4\+.*Works 98.44%/,
  ]);
  await expect(page.getByRole("table", { name: "Damage by pool" }).getByRole("row")).toHaveText([
    /4 or more/,
    /5d6\s*3\.0\s*34\.30%/,
    /6d6\s*3\.6\s*49\.32%/,
  ]);
  await hand.tap(button(page, /Give up 1 die/));
  await expect(page.locator('[data-sum="Dice Pool"]')).toContainText("Dice Pool 3");
  expect(hand.taps).toBeLessThanOrEqual(5);

  await button(page, "Setback").click();
  await button(page, /Pay 3 Strain.*Strain 0 → 3/).click();
  await told(page, "takes effect in a lesser form");
  await expect(gauge(page, "Strain")).toHaveText("Strain 3");
});

test("five in a Circle decide on one more interval", async ({ page }) => {
  const hand = thumb();
  await page.goto("/");
  await hand.tap(tool(page, "Circle"));
  await hand.tap(button(page, "Add a mage"));
  await hand.tap(button(page, "Form the Circle"));
  await hand.tap(page.getByLabel("Enter degrees from the table"));
  await rolled(
    page,
    { "Mage 1": "Triumph", "Witch 1": "Success", "Sorcerer 1": "Triumph", "Mage 2": "Setback" },
    hand.tap,
  );
  await hand.tap(button(page, "Run interval 1"));

  // Only the sorcerer's rank meets Difficulty 6, so Dice banks 2 + 3.
  await expect(page.getByRole("table", { name: "Cohesion by Facet" }).getByRole("cell")).toHaveText([
    ..."511",
    ..."102",
    ..."003",
  ]);
  await expect(figure(page, "1 interval")).toHaveText("55 min");
  await expect(figure(page, "Hindrances next")).toHaveText("1");
  await expect(figure(page, "Voices' Strain")).toHaveText("0 · 1 · 0 · 0");
  // Affinity 6 at Difficulty 7 is 4d12 for 9+.
  await expect(figure(region(page, "Stop now"), "Cast works")).toHaveText("80.25%");
  await expect(figure(region(page, "One more interval"), "Time")).toHaveText("1 h 50 min");
  await expect(button(page, /Suggested/)).toContainText(/1 on Dice.*Difficulty 7, works 80.25%/);
  expect(hand.taps).toBeLessThanOrEqual(10);

  for (const interval of [2, 3]) await button(page, `Run interval ${interval}`).click();
  await expect(figure(page, "3 intervals")).toHaveText("2 h 45 min");
  await page.reload();
  await expect(figure(page, "3 intervals")).toHaveText("2 h 45 min");
  await expect(page.getByText("Nothing is being saved")).toHaveCount(0);
});

test("a Circle's tiers are spent, and its Voices keep their Strain for the next", async ({ page }) => {
  await page.goto("/agate/circle");
  await button(page, "Form the Circle").click();
  await page.getByLabel("Enter degrees from the table").click();
  await rolled(page, { "Mage 1": "Success", "Witch 1": "Success", "Sorcerer 1": "Success" });
  await button(page, "Run interval 1").click();
  await told(page, "banks 2 Cohesion for Dice");

  const cast = region(page, "The Anchor's cast");
  await expect(figure(cast, "Damage")).toContainText("9d6");
  await button(cast, "Remove Dice tier").click();
  await expect(cast.locator('[data-sum="Effective Rank"]')).toContainText("Effective Rank 1");
  await button(cast, "Triumph").click();
  await told(page, "0 tiers on enhancements and 1 on Effective Rank");
  await expect(page.getByRole("group", { name: "Witch 1" })).toContainText("Strain 1");

  await button(page, "Form the Circle").click();
  await unfold(page, "Someone drops out");
  await button(page, "Drop out").click();
  await told(page, "Backlash on the whole Circle, moderate at Difficulty 6");
});

test("a saved Voice takes a Circle's Strain home, and keeps what changed meanwhile", async ({ page, context }) => {
  test.slow();
  const own = await context.newPage();
  await own.goto("/agate/cast");
  await become(own, "Witch", "Hedge witch");
  await unfold(own, "Caster sheet");
  const strain = field(own.locator("details", { hasText: "Caster sheet" }), "Strain");
  await strain.fill("4");

  await page.goto("/agate/circle");
  await become(page, "Sorcerer", "Storm sorcerer");
  await button(page, "+ Hedge witch").click();
  await button(page, "Form the Circle").click();
  await page.getByLabel("Enter degrees from the table").click();
  await rolled(page, { "Mage 1": "Success", "Witch 1": "Success", "Sorcerer 1": "Success", "Hedge witch": "Triumph" });
  await button(page, "Run interval 1").click();
  await told(page, "Hedge witch");
  await strain.fill("10");
  await strain.blur();
  await page.reload();

  await button(region(page, "The Anchor's cast"), "Success").click();
  // A Triumph sheds 3 Strain and earns 1 Renown.
  await expect(gauge(own, "Strain")).toHaveText("Strain 7");
  await expect(gauge(own, "Renown")).toHaveText("Renown 1");
  await expect(region(own, "History")).toContainText("Circle for Thunder Owed, with Storm sorcerer");
  await expect(page.getByRole("group", { name: "Hedge witch" })).toContainText("saved, Strain 7");

  await button(region(page, "Your caster"), /^Undo/).click();
  await expect(gauge(own, "Strain")).toHaveText("Strain 10");
  await unfold(page, "Someone drops out");
  await button(page, "Drop out").click();
  await expect(gauge(own, "Strain")).toHaveText("Strain 7");
  await button(region(own, "Your caster"), /^Undo/).click();
  await expect(gauge(own, "Strain")).toHaveText("Strain 10");
  await expect(gauge(own, "Renown")).toHaveText("Renown 0");
});

test("an illegal build is refused with its reason, and the rest stays", async ({ page }) => {
  await page.goto("/agate/cast");
  const row = (name) => page.locator(`[data-enhancement="${name}"]`);
  await button(page, "Add Extra target").click();
  await expect(row("Extra target")).toContainText("+1 target");
  await button(page, "Add Extra target").click();
  await expect(refusals(page)).toContainText("adds one target or Zone, once");
  for (const range of ["→ Far", "→ Very Far", "→ 1 km", "→ 10 km"]) {
    await button(page, "Add Longer Range").click();
    await expect(row("Longer Range")).toContainText(range);
  }
  await button(page, "Add Longer Range").click();
  await expect(refusals(page)).toContainText("reaches 10 km at most");
  await expect(page.locator('[data-sum="Difficulty"]')).toContainText("Difficulty 5");
  await expect(button(page, "Cast Cinder Lash")).toBeEnabled();

  await tool(page, "Circle").click();
  for (let size = 4; size < 13; size++) await button(page, "Add a witch").click();
  await expect(refusals(page)).toContainText("twelve casters at most");
  await button(page, "Form the Circle").click();
  await told(page, "with 11 Voices");
});

test("a witch seals and releases Vessels, and is refused a 51st", async ({ page }) => {
  test.slow();
  await page.goto("/agate/vessels");
  await button(page, /^Witch/).click();
  await select(page, "Working").selectOption({ label: "Keep Till Called (2)" });
  await expect(gauge(page, "Capacity")).toContainText("2 → 4 of 12");
  await expect(refusals(page)).toContainText("Toll must be paid");
  await page.getByLabel("Toll paid").check();
  await button(page, "Setback").click();
  await button(page, /Take the Setback/).click();
  await told(page, "The Twist of Keep Till Called is sealed");
  await button(region(page, "Sealed Vessels"), "Release").last().click();
  await told(page, "picks its own word");
  await expect(gauge(page, "Vessel Capacity")).toContainText("2 of 12");

  await select(page, "Working").selectOption({ label: "Borrowed Ember (0)" });
  await page.getByLabel("Sympathy in hand").check();
  await page.getByLabel("Consent given").check();
  const success = page.locator("button", { hasText: /^Success$/ });
  // A key press does not wait for its button, which stays disabled until the new odds are in.
  await expect(success).toBeEnabled();
  for (let held = 2; held <= 50; held++) {
    await success.press("Enter");
    await expect(gauge(page, "Vessels")).toContainText(`${held} → ${held + 1} of 50`);
  }
  await expect(refusals(page)).toContainText("more than 50 Vessels");
  await expect(page.getByLabel("Consent given")).toBeChecked();
});

test("a new mage starts a book, prepares, swaps, copies badly and takes a Formulary", async ({ page }) => {
  await page.goto("/agate/spellbook");
  await button(page, /^New mage/).click();
  for (const [difficulty, count] of [
    [1, 3],
    [2, 2],
    [3, 1],
  ]) {
    const open = page
      .getByRole("group", { name: `Difficulty ${difficulty}` })
      .getByRole("button", { pressed: false, disabled: false });
    for (let pick = 0; pick < count; pick++) await open.first().click();
  }
  await button(page, "Start the spellbook").click();
  await told(page, "The new spellbook holds 9 cantrips");
  await button(page, "Prepare").first().click();
  await told(page, "is prepared");
  await expect(gauge(page, "Prepared")).toContainText("1 of 3");

  await become(page, "Mage", "Scholar");
  await button(page, "Swap in").first().click();
  await told(page, "is prepared in place of Cat's Lick");
  await expect(gauge(page, "Swaps this Turn")).toContainText("1 of 1");
  await expect(figure(page, "2 Periods")).toHaveText("1 h 50 min");
  await button(page, "Setback").click();
  await button(page, /Take the Setback/).click();
  await told(page, "its written safety is corrupt");
  await expect(page.getByRole("listitem").filter({ hasText: "Corrupt safety" })).toContainText("Keep Till Called");

  await unfold(page, "Take a Formulary");
  await page.getByLabel("Burning Glass (8)").check();
  await button(page, "Take the Archemancy Formulary").click();
  await told(page, "Formulary inscribes Burning Glass");
});

test("Concentration is tested by damage, and ends on a Setback", async ({ page }) => {
  await page.goto("/agate/cast?spell=rime-road");
  await button(page, "Success").click();
  await told(page, "fills the Concentration slot");
  await unfold(page, "Concentration: Rime Road");
  await button(page.locator("details", { hasText: "Concentration: Rime Road" }), "Setback")
    .first()
    .click();
  await told(page, "Rime Road ends");

  await unfold(page, "Many casts in a row");
  await field(page, "Casts").fill("2");
  // Each cast is 4d12 for 5+, and misses a Triumph 9 times in 81.
  await expect(figure(page, "A Triumph by then")).toHaveText("98.77%");
});

test("a Working's page compares the five forms", async ({ page }) => {
  await page.goto("/agate/workings/cinder-lash");
  // 4d12 for 4+, or for 3+ when prepared or with Sympathy.
  await expect(page.locator("[data-form]")).toHaveText([
    /Sorcery99.61%/,
    /Cold99.61%/,
    /Prepared99.92%/,
    /Charm99.92%/,
    /no Rite line/,
  ]);
  await unfold(page, "Archemancy Backlash table");
  await expect(page.getByRole("table", { name: "Archemancy Backlash" }).getByRole("rowheader").last()).toContainText(
    "100",
  );
});

test("the Workings are filtered by School, Difficulty, Method and Grimoire", async ({ page }) => {
  await page.goto(
    "/agate/workings?q=school:archemancy difficulty:2 method:charm grimoire:charm speed:standard range:near",
  );
  await expect(page.locator("[data-row]")).toHaveText([/Cinder Lash.*99\.61%/]);
});
