name: Steam Blast
summary: Scalds every creature in a sphere.
lists: [Water]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
damage:
  text: Burn
  types: [burn]
area: { text: Sphere (5m), shape: sphere, diameter: 5 }
effects:
  - Every creature in the sphere takes burn damage (1d6 per point of Arcane Power, plus your spellcasting ability), with
    no save.
keywords: [scald, water]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
