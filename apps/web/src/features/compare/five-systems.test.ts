import { loadRulebook } from "@grimoire/content";
import { SYSTEM_IDS } from "@grimoire/engine/systems";
import { expect, it } from "vitest";
import { QUESTIONS } from "./five-systems";

it.each(SYSTEM_IDS)("cites only rules that %s has", async (system) => {
  const known = (await loadRulebook(system)).rules.map(({ id }) => id);
  const cited = QUESTIONS.flatMap(({ answers }) => answers[system].rules);
  expect(cited.filter((rule) => !known.includes(rule))).toEqual([]);
});
