name: Reverse Gravity
summary: Everything in a cube falls upwards.
lists: [Force]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
duration: { text: 1 minute, seconds: 60 }
area: { text: Cube (10m), shape: cube, side: 10 }
effects:
  - Gravity is inverted inside the cube.
  - Creatures and objects there fall upwards, with no save.
keywords: [fall, lift]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
