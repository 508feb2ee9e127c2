name: Sense Life
summary: Senses every living thing around you.
lists: [Life]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
area: { text: Sphere (20m), shape: sphere, diameter: 20 }
effects:
  - You learn the number and position of everything alive in the sphere.
keywords: [detect]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
