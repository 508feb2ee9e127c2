name: Freeze Area
summary: Stops time inside a cube.
lists: [Reality]
mana: { text: "6", cost: 6 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Cube (10m), shape: cube, side: 10 }
effects:
  - Time stops inside the cube, though light still crosses it.
  - On a failed save, a creature is paralyzed, as objects are. On a Partial Success, it is either paralyzed or slowed,
    with an even chance of each. On a success, there is a 50% chance that it is slowed.
  - A creature saves again at the start of each of its turns inside.
  - Falling damage is unchanged.
keywords: [paralyse, time stop]
related: [iron-and-aether/freeze]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
