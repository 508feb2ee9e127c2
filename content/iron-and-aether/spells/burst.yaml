name: Burst
summary: A blast that damages the creatures in a sphere and throws them down.
lists: [Air]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
damage:
  text: Physical
  types: [physical]
save:
  text: Fort./Ref.
  options: [fortitude, reflex]
area: { text: Sphere (10m), shape: sphere, diameter: 10 }
effects:
  - Creatures in the sphere take physical damage (1d6 per point of Arcane Power, plus your spellcasting ability).
  - On a failed save, a creature is pushed 3 m and falls prone. On a Partial Success, it is pushed or falls prone, but
    not both. A success leaves only the damage, with no reduction listed.
  - The spell puts out any flames that it engulfs.
doubt: Who chooses between push and prone on a Partial Success is not stated.
keywords: [push, prone, wind, extinguish]
related: [iron-and-aether/force-burst]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
