name: Speedbump
summary: A reaction that trips a creature as it moves.
lists: [Earth]
mana: { text: None listed }
time: { text: 1 reaction, reaction: true }
range: { text: 20m, metres: 20 }
damage:
  text: 1d8 Physical
  types: [physical]
  dice: 1d8
save:
  text: Reflex
  options: [reflex]
area: { text: Single Target, shape: targets }
effects:
  - You can cast this only as a reaction to a creature's Move action along the ground.
  - The creature takes 1d8 physical damage (plus your spellcasting ability).
  - On a failed save, it falls prone. On a Partial Success, it stumbles, and needs a fresh action to Move on.
doubt: Damage appears only in the stat line; whether it depends on the save is not stated.
keywords: [trip, prone]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
