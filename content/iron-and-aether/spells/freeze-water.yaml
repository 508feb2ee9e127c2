name: Freeze Water
summary: Freezes water at a touch, harming whatever is in it.
lists: [Frost]
mana: { text: "1", cost: 1 }
time: { text: 1.5s, seconds: 1.5 }
range: { text: Touch, kind: touch }
damage:
  text: Freeze
  types: [freeze]
area: { text: Cube (2m), shape: cube, side: 2 }
effects:
  - Water that you touch freezes, up to the volume of the cube.
  - Creatures and objects in that water, and no others, take freeze damage (1d6 per point of Arcane Power, plus your
    spellcasting ability).
  - The spell cannot target a creature.
keywords: [ice, cold]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
