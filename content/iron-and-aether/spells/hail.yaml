name: Hail
summary: Damages the creatures in a cube, and can litter the ground with shards.
lists: [Earth]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
damage:
  text: Physical
  types: [physical]
area: { text: Cube (8m), shape: cube, side: 8 }
effects:
  - Creatures in the cube take physical damage (1d6 per point of Arcane Power, plus your spellcasting ability).
  - If you choose a brittle material, such as glass or shale, the area becomes difficult terrain. Crossing the debris on
    the ground with a Move action deals 1d4 physical damage, scaling with your Arcane Power.
doubt: How long the debris lasts is not stated.
keywords: [difficult terrain]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
