name: Aquatic Slice
summary: Deals physical damage to every creature in a 10 m line.
lists: [Water]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
damage:
  text: Physical
  types: [physical]
area: { text: Line (10m), shape: line, length: 10 }
effects:
  - Every creature in the line takes physical damage (1d6 per point of Arcane Power, plus your spellcasting ability).
keywords: [water, cut]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
