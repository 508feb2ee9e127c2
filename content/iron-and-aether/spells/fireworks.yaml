name: Fireworks
summary: A display of sparks that burns whatever is inside it.
lists: [Fire]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
damage:
  text: Burn
  types: [burn]
area: { text: Sphere (10m), shape: sphere, diameter: 10 }
effects:
  - Sparks burst in any design you like.
  - Whatever is in the sphere takes burn damage (1d6 per point of Arcane Power, plus your spellcasting ability).
modifications:
  - text: +1 per 3 bursts
    effect: Add three more bursts to this casting, each at half the size and half the damage.
    mana: 1
    most: 99
keywords: [fire, display, signal]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
