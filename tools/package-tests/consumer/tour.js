// In every system: searches for a spell, casts it and computes its odds. It runs in Node and in a browser.
import { exampleSheet, odds, play } from "@grimoire/engine";

const STOPS = [
  ["aetherfall", "forse", "cast"],
  ["iron-and-aether", "fireball", "cast"],
  ["agate", "cinder lash", "cast"],
  ["niyala", "control fire", "cast"],
  ["earthdawn", "mind dagger", "wholeCast"],
];

export const tour = {};
for (const [id, query, procedure] of STOPS) {
  const engine = await import(`@grimoire/engine/${id}`);
  const { search, tables } = await import(`@grimoire/content/${id}`);
  const [spell] = await search(query);
  const input = { ...exampleSheet(engine.system), spell, tables };
  tour[id] = {
    found: spell.id,
    casts: [1, 2, 3, "tuesday", "ünï 🎲"].map((seed) => play(engine[procedure], input, { seed })),
    odds: odds(engine[procedure], input),
  };
}
