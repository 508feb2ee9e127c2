name: Lightning Ball
summary: A travelling ball of lightning shocks everything near its path.
lists: [Lightning]
mana: { text: "3", cost: 3 }
time: { text: 5.5s, seconds: 5.5 }
range: { text: Self, kind: self }
damage:
  text: Electric
  types: [electric]
area: { text: "Cylinder (D: 6m, L: 20m)", shape: cylinder, diameter: 6, length: 20 }
effects:
  - A ball of lightning travels the length of the cylinder.
  - Creatures and objects near its path take electric damage (1d6 per point of Arcane Power, plus your spellcasting
    ability), with no save.
doubt: The reach of the arcs is given only as "a few meters"; the area line gives a 6 m diameter.
keywords: [electric]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
