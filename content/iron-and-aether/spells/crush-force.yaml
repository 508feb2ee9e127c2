name: Crush
summary: A gravity field damages and pins the creatures in a cube.
lists: [Force]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
damage:
  text: Physical
  types: [physical]
  sustained: true
save:
  text: Fortitude
  options: [fortitude]
duration: { text: 1 minute, seconds: 60 }
area: { text: Cube (5m), shape: cube, side: 5 }
effects:
  - A gravity field fills the cube. A creature takes physical damage (1d6 per point of Arcane Power, plus your
    spellcasting ability) on entering the area and at the start of each turn there.
  - On a failed save, it is restrained. On a Partial Success, it is grappled. On a success, it is slowed.
doubt: Two different spells share this name. This Force spell needs no concentration and states no repeated save. The
  Earth spell costs 5 Mana, reaches 10 m, allows Fortitude or Reflex, needs concentration, repeats its save each turn
  and also hits objects.
keywords: [gravity, restrain, slow]
related: [iron-and-aether/crush-earth]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
