name: Slow Area
summary: Slows the creatures and objects in a cube.
lists: [Reality]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
area: { text: Cube (10m), shape: cube, side: 10 }
effects:
  - On a failed save, creatures and objects in the cube are slowed. On a Partial Success, there is a 50% chance that a
    creature is slowed.
  - A creature saves again at the start of each of its turns inside.
  - Falling damage is unchanged.
keywords: [time]
related: [iron-and-aether/slow-creature]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
