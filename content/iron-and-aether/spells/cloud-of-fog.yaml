name: Cloud of Fog
summary: An opaque cloud to hide in.
lists: [Illusion, Water]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
duration: { text: 10 minutes, seconds: 600 }
area: { text: Sphere (10m), shape: sphere, diameter: 10 }
effects:
  - An opaque cloud fills the sphere.
  - A creature inside can take the Hide action without cover.
  - The cloud flows round corners, and a strong wind clears it.
keywords: [hide, mist, cover]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
