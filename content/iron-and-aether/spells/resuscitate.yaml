name: Resuscitate
summary: Revives a creature that is Enduring or has only just died.
lists: [Lightning, Life]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 1m, metres: 1 }
area:
  text: Creature that is Enduring or died ≤2 minutes ago and still has all of its vital organs
  shape: targets
effects:
  - The target must be Enduring, or dead for no more than 2 minutes, and must have all its vital organs.
  - It revives, and at once regains 1d8 Health.
doubt: The Lightning and Life lists give the same figures, but only the Lightning printing says outright that life and
  consciousness return.
keywords: [heal, revive, resurrect]
related: [iron-and-aether/revive, iron-and-aether/true-revive]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
