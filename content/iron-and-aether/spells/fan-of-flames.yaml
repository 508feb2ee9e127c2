name: Fan of Flames
summary: Burns everything in a 5 m cone.
lists: [Fire]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
damage:
  text: Burn
  types: [burn]
area: { text: Cone (5m), shape: cone, length: 5 }
effects:
  - Everything in the cone takes burn damage (1d6 per point of Arcane Power, plus your spellcasting ability).
keywords: [fire]
related: [iron-and-aether/fan-of-frost]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
