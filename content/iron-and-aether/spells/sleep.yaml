name: Sleep
summary: Puts the creatures in a cube to sleep.
lists: [Void, Death]
mana: { text: "3", cost: 3 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
save:
  text: Willpower
  options: [willpower]
duration: { text: 1 minute, seconds: 60 }
area: { text: Cube (10m), shape: cube, side: 10 }
effects:
  - Every creature in the cube must save.
  - On a failed save, a creature falls unconscious. On a Partial Success, there is a 50% chance of the same.
keywords: [unconscious]
related: [iron-and-aether/knockout]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
