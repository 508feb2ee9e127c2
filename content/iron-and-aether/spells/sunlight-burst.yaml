name: Sunlight Burst
summary: Burns and blinds the creatures in a sphere.
lists: [Twilight, Radiance]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
damage:
  text: Burn
  types: [burn]
save:
  text: Fortitude
  options: [fortitude]
area: { text: Sphere (5m), shape: sphere, diameter: 5 }
effects:
  - Whatever is in the sphere takes burn damage (1d6 per point of Arcane Power, plus your spellcasting ability).
  - On a failed save, a creature is blinded until the end of your next turn. On a Partial Success, there is a 50% chance
    of the same.
doubt: The Twilight list differs by domain, and only the Dark domain's has this spell.
keywords: [light, blind, sun]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
