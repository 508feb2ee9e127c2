import { findEntry } from "@grimoire/content";
import type { Page } from "@playwright/test";
import { shelve } from "./shelve.ts";
import { expect } from "./visitor.ts";

export const LONG_SPELL = "earthdawn/sagas--long-saga";

/** Six hundred words, no two alike, so that one lost or doubled shows. */
export const WORDS = Array.from({ length: 600 }, (_, index) => `${["rune", "ward", "ember"][index % 3]}${index}q`);

/** Puts a homebrew spell with that effect in the browser's storage. */
export async function shelveLongSpell(page: Page) {
  const spell = {
    ...(await findEntry("earthdawn/earth-darts")),
    id: LONG_SPELL,
    name: "Long Saga",
    basis: "homebrew",
    description: WORDS.join(" "),
  };
  await page.goto("/print?ids=nothing");
  await expect(page.getByText("Not found")).toBeVisible();
  await shelve(page, {
    id: "sagas",
    name: "Sagas",
    system: "earthdawn",
    spells: [spell],
    tables: {},
    on: true,
    format: 1,
  });
}
