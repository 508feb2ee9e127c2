name: Flash
summary: Briefly blinds the creatures in a sphere.
lists: [Twilight, Radiance]
mana: { text: "1", cost: 1 }
time: { text: 2s, seconds: 2 }
range: { text: 30m, metres: 30 }
save:
  text: Fortitude
  options: [fortitude]
area: { text: Sphere (5m), shape: sphere, diameter: 5 }
effects:
  - Creatures in the sphere must save.
  - On a failed save, a creature is blinded until the end of your next turn. On a Partial Success, there is a 50% chance
    of the same. No effect is listed for a success.
doubt: The Twilight list differs by domain, and only the Dark domain's has this spell.
keywords: [blind, light]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
