name: Cloud of Stink
summary: An opaque cloud sickens those inside it.
lists: [Decay, Illusion, Death]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
save:
  text: Fortitude
  options: [fortitude]
  repeats: true
duration: { text: 10 minutes, seconds: 600 }
area: { text: Sphere (10m), shape: sphere, diameter: 10 }
effects:
  - An opaque cloud fills the sphere.
  - On a failed save, a creature is sickened while inside. On a Partial Success, there is a 50% chance of the same. No
    effect is listed for a success.
  - A creature saves again on entering the area and at the start of each turn there, even if it has passed before.
  - A creature inside can take the Hide action without cover.
  - The cloud flows round corners, and a strong wind clears it.
doubt: The Decay list differs by domain, and only the Dark domain's has this spell.
keywords: [gas, sicken, hide]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
