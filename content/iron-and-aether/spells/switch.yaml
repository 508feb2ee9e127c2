name: Switch
summary: Makes two small objects trade places.
lists: [Earth]
mana: { text: "3", cost: 3 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
area: { text: Two non-arcane Small or smaller objects, shape: targets, count: 2 }
effects:
  - Two objects trade places instantly.
  - Both must be non-arcane and no larger than Small, and neither may be worn.
keywords: [swap, teleport]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
