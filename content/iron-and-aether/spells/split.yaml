name: Split
summary: Deals damage along a line, and throws creatures back.
lists: [Force]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
damage:
  text: Physical
  types: [physical]
save:
  text: Fortitude
  options: [fortitude]
area: { text: Line (10m), shape: line, length: 10 }
effects:
  - Whatever is in the line takes physical damage (1d6 per point of Arcane Power, plus your spellcasting ability).
  - On a failed save, a creature is pushed back 3 m and falls prone. On a Partial Success, it is pushed or falls prone,
    but not both.
doubt: Who chooses between push and prone on a Partial Success is not stated.
keywords: [push, prone]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
