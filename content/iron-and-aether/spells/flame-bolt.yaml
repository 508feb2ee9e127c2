name: Flame Bolt
summary: Burns everything in a 20 m line.
lists: [Fire]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
damage:
  text: Burn
  types: [burn]
area: { text: Line (20m), shape: line, length: 20 }
effects:
  - Everything in the line takes burn damage (1d6 per point of Arcane Power, plus your spellcasting ability).
keywords: [fire]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
