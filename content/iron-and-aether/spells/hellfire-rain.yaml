name: Hellfire Rain
summary: Deals 3d8 damage, of almost any type, to every creature in a cube.
lists: [Otherworldly]
mana: { text: "3", cost: 3 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 100m, metres: 100 }
damage: { text: 3d8 of any kind except true or fatigue, dice: 3d8 }
area: { text: Cube (5m), shape: cube, side: 5 }
effects:
  - Every creature in the cube takes 3d8 damage (plus your spellcasting ability), once.
  - The damage can be of any type but true or fatigue.
  - As an Otherworldly spell, it needs speech and gestures.
keywords: [attack]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
