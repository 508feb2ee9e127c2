name: Sandblast
summary: A blast of sand damages and blinds the creatures in a sphere.
lists: [Earth]
mana: { text: "2", cost: 2 }
time: { text: 2s, seconds: 2 }
range: { text: 20m, metres: 20 }
damage:
  text: Physical
  types: [physical]
save:
  text: Reflex
  options: [reflex]
area: { text: Sphere (6m), shape: sphere, diameter: 6 }
effects:
  - Whatever is in the sphere takes physical damage (1d6 per point of Arcane Power, plus your spellcasting ability).
  - On a failed save, a creature is blinded until it spends 3.5 seconds clearing its eyes. On a Partial Success, there
    is a 50% chance that it is blinded.
keywords: [blind, sand]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
