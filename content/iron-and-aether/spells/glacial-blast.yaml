name: Glacial Blast
summary: Freezes and slows everything in a 10 m cone.
lists: [Frost]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
damage:
  text: Freeze
  types: [freeze]
save:
  text: Fortitude
  options: [fortitude]
area: { text: Cone (10m), shape: cone, length: 10 }
effects:
  - Creatures and objects in the cone take freeze damage (1d6 per point of Arcane Power, plus your spellcasting ability).
  - On a failed save, a creature is slowed through its next two turns. On a Partial Success, it is slowed through its
    next turn. A success leaves only the damage, with no reduction listed.
keywords: [cold, ice, slow]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
