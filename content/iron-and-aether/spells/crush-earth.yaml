name: Crush
summary: Two slabs squeeze the creatures and objects in a cube.
lists: [Earth]
mana: { text: "5", cost: 5 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
damage:
  text: Physical
  types: [physical]
  sustained: true
save:
  text: Fort./Ref.
  options: [fortitude, reflex]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Cube (5m), shape: cube, side: 5 }
effects:
  - Two slabs, of a material you choose, squeeze the creatures and objects in the cube. A creature takes physical damage
    (1d6 per point of Arcane Power, plus your spellcasting ability) on entering the area and at the start of each turn
    there.
  - On a failed save, it is restrained. On a Partial Success, it is grappled. On a success, it is slowed.
  - A creature saves again at the start of each of its turns inside.
doubt: Two different spells share this name. The Force spell costs 4 Mana, reaches 20 m, allows only Fortitude, needs no
  concentration and states no repeated save.
keywords: [restrain, slow, squeeze]
related: [iron-and-aether/crush-force]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
