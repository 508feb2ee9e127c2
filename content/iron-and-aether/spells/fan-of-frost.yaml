name: Fan of Frost
summary: Deals freeze damage to everything in a 5 m cone.
lists: [Frost]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
damage:
  text: Freeze
  types: [freeze]
area: { text: Cone (5m), shape: cone, length: 5 }
effects:
  - Everything in the cone takes freeze damage (1d6 per point of Arcane Power, plus your spellcasting ability).
keywords: [cold, ice]
related: [iron-and-aether/fan-of-flames]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
