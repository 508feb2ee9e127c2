name: Fireball
summary: Burns the creatures in a 10 m sphere, and can knock them prone.
lists: [Fire]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
damage:
  text: Burn
  types: [burn]
save:
  text: Fort./Ref.
  options: [fortitude, reflex]
area: { text: Sphere (10m), shape: sphere, diameter: 10 }
effects:
  - Creatures in the sphere take burn damage (1d6 per point of Arcane Power, plus your spellcasting ability).
  - On a failed save, a creature falls prone. On a Partial Success, there is a 50% chance of the same. A success leaves
    only the damage, with no reduction listed.
keywords: [fire, explosion, prone]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
