name: Shadow Burst
summary: Deals freeze/physical damage to everything in a sphere.
lists: [Void, Twilight, Decay]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
damage:
  text: Frz./Phys.
  types: [freeze, physical]
area: { text: Sphere (10m), shape: sphere, diameter: 10 }
effects:
  - Every creature and object in the sphere takes freeze/physical damage (1d6 per point of Arcane Power, plus your
    spellcasting ability), with no save.
  - The spell puts out any flames that it engulfs.
doubt: The Twilight list differs by domain, and only the Light domain's has this spell. The Decay list differs by
  domain, and only the Soul domain's has this spell.
keywords: [darkness, cold, extinguish]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
