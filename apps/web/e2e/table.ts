import { expect } from "./visitor.ts";

export const field = (page, name) => page.getByRole("textbox", { name, exact: true }).first();
export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const inPlay = (page) => page.getByRole("region", { name: "In play" });
export const gauge = (page, name) => page.locator(`[data-gauge="${name}"]`);
export const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
export const figure = (page, name) => page.locator(`[data-figure="${name}"] dd`);
export const refusals = (page) => page.locator("[data-refusals]");

/** Types the faces of real dice into the roll that is waiting, once it is the one named. */
export async function roll(page, label, ...faces) {
  const boxes = page.getByRole("textbox", { name: new RegExp(`${label}.*\\(d\\d+\\)$`, "i") });
  await expect(boxes).toHaveCount(faces.length);
  for (const [at, face] of faces.entries()) await boxes.nth(at).fill(String(face));
  await button(page, "Enter").click();
}

/** On Aetherfall's cast page, rolls `face` against a target of 55. */
export async function rollAgainst55(page, face, spell = "Force") {
  await field(page, "Casting target").fill("55");
  await button(page, `My dice: Cast ${spell}`).click();
  await roll(page, "Casting roll", face);
}

/** Finishes a Standard Force with 7 damage and no backlash, for 4 EP. */
export async function keepStandard(page) {
  await button(page, /Keep Standard/).click();
  await roll(page, "", 3, 4);
  await roll(page, "Backlash", 90);
  await button(page, "Close").or(page.getByText("afterwards")).waitFor();
}
