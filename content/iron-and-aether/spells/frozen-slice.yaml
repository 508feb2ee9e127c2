name: Frozen Slice
summary: Deals freeze/physical damage to every creature in a 10 m line.
lists: [Frost]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
damage:
  text: Frz./Phys.
  types: [freeze, physical]
area: { text: Line (10m), shape: line, length: 10 }
effects:
  - Every creature in the line takes freeze/physical damage (1d6 per point of Arcane Power, plus your spellcasting
    ability).
keywords: [ice, cold, cut]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
