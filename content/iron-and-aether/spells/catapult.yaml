name: Catapult
summary: Hurls a small object at a target up to 100 m away.
lists: [Force]
mana: { text: "1", cost: 1 }
time: { text: 2s, seconds: 2 }
range: { text: 100m, metres: 100 }
damage: { text: Varies }
save:
  text: Fort./Ref.
  options: [fortitude, reflex]
area: { text: Single Target, shape: targets }
effects:
  - You hurl one object that you have, no larger than Small.
  - The target takes damage (1d6 per point of Arcane Power, plus your spellcasting ability), of a type that varies.
  - On a failed save, it falls prone. On a Partial Success, there is a 50% chance of the same. A success leaves only the
    damage, with no reduction listed.
doubt: Damage is printed as "Varies"; what decides it is not stated.
keywords: [throw, prone]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
