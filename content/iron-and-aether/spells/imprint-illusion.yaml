name: Imprint Illusion
summary: Leaves a permanent illusion in one place.
lists: [Illusion]
mana: { text: "20", cost: 20 }
time: { text: 1 minute, seconds: 60 }
range: { text: 5m, metres: 5 }
area: { text: Cube (5m), shape: cube, side: 5 }
effects:
  - "A permanent illusion fills the cube: an image, a smell, a feeling, a looping sound or the like."
  - It is exposed by a Perception check against your Arcane Save DR as it stood when you cast the spell.
  - Only another casting of this spell can alter or remove it.
keywords: [permanent, image]
related: [iron-and-aether/illusion]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
