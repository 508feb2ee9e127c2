name: Pull/Repel
summary: Moves an object 10 m towards you or away.
lists: [Force]
mana: { text: "1", cost: 1 }
time: { text: 2s, seconds: 2 }
range: { text: 20m, metres: 20 }
area: { text: Single Small Object, shape: targets }
effects:
  - A Small object that is not being worn moves 10 m towards you or away from you.
  - Someone carrying it can keep hold with a STR check against your Arcane Save DR.
  - An object larger than Small deals 1d8 physical damage for each size above Small to whatever it hits, you included. A
    Big one deals 2d8.
  - A creature is moved only if it fails a Fortitude save.
modifications:
  - text: 0 total
    effect: Move a Tiny object.
    mana: 0
    pricing: total
  - text: +1 per size above Small
    effect: Move a larger object. A Big one costs 3 Mana in all.
    mana: 1
    most: 99
  - text: "x2 (Tiny creature: 1 total)"
    effect:
      Move a creature instead, if it fails a Fortitude save against your Arcane Save DR. A Tiny creature costs 1 Mana
      in all.
    mana: 2
    pricing: times
doubt: The stat line lists no save or damage, though the effects give both for some uses.
keywords: [telekinesis, push, disarm]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
