name: Vortex
summary: A small tornado weaves 10 m ahead of you, damaging all it passes.
lists: [Air]
mana: { text: "3", cost: 3 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: Self, kind: self }
damage:
  text: Physical
  types: [physical]
area: { text: Sphere (4m), shape: sphere, diameter: 4 }
effects:
  - A small tornado travels to a spot 10 m ahead of you.
  - Its path can be straight, curved or zig-zag, so long as it always heads within 45 degrees of that spot.
  - Everything in the sphere around it takes physical damage (1d6 per point of Arcane Power, plus your spellcasting
    ability), with no save.
keywords: [wind, tornado]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
