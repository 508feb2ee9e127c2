name: Healing Wave
summary: Heals the creatures you choose in a cube.
lists: [Life]
mana: { text: "5", cost: 5 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
area: { text: Cube (10m), shape: cube, side: 10 }
effects:
  - Your Cure feature is applied to creatures of your choice in the cube.
  - Cure heals 1d8 for every two points of your Arcane Power, rounded up. R-DEF does not reduce it.
doubt: Cure is an optional Soul domain feature; the spell does not say what happens without it, or whether Cure's own
  Mana cost and its +1 Mana full-proficiency option apply.
keywords: [heal, cure]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
