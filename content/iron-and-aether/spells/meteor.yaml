name: Meteor
summary: A meteor deals heavy damage up to 1.5 km away.
lists: [Earth]
mana: { text: "10", cost: 10 }
time: { text: 10.5s, seconds: 10.5 }
range: { text: 1.5km, metres: 1500 }
damage:
  text: Physical, double proficiency
  types: [physical]
  scale: 2
save:
  text: Fort./Ref.
  options: [fortitude, reflex]
area: { text: Sphere (10m), shape: sphere, diameter: 10 }
effects:
  - Whatever is in the sphere takes physical damage (2d6 per point of Arcane Power, plus your spellcasting ability).
  - On a failed save, a creature is pushed 1d6 m out from the centre and falls prone. On a Partial Success, it is pushed
    or falls prone, but not both.
doubt: Who chooses between push and prone on a Partial Success is not stated.
keywords: [explosion, push, prone]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
