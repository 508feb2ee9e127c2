name: Maddening Chant
summary: A loud chant stuns the creatures around you.
lists: [Otherworldly]
mana: { text: None listed }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
save:
  text: Willpower
  options: [willpower]
area: { text: Sphere (4m), shape: sphere, diameter: 4 }
effects:
  - You chant loudly, and creatures in the sphere must save.
  - On a failed save, a creature is stunned through its next turn. On a Partial Success, there is a 50% chance of the
    same.
  - As an Otherworldly spell, it needs speech and gestures.
keywords: [stun, sound]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
