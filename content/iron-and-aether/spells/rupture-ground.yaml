name: Rupture Ground
summary: Breaks up the ground, damaging and felling those on it.
lists: [Earth]
mana: { text: "3", cost: 3 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
damage:
  text: Physical
  types: [physical]
save:
  text: Reflex
  options: [reflex]
area: { text: Cube (5m), shape: cube, side: 5 }
effects:
  - Whatever is in the cube takes physical damage (1d6 per point of Arcane Power, plus your spellcasting ability).
  - On a failed save, a creature falls prone. On a Partial Success, there is a 50% chance of the same.
  - The ground there becomes difficult terrain.
keywords: [prone, difficult terrain]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
