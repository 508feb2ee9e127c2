name: Arcane Hand
summary: Conjures an ethereal hand that you use like your own.
lists: [Otherworldly]
mana: { text: None listed }
range: { text: 10m, metres: 10 }
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Point, shape: targets }
effects:
  - An ethereal hand appears, which you use at will as you would your own.
  - It lifts at most 10 lb, and must stay within range.
  - As an Otherworldly spell, it needs speech and gestures.
keywords: [telekinesis, lift]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
