name: Foresight
summary: A target attacks, saves and dodges better, and always acts first.
lists: [Prophecy]
mana: { text: "6", cost: 6 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 10 minutes, seconds: 600 }
area: { text: Single Target, shape: targets }
effects:
  - The target adds your Arcane Power to its attacks, saves and Dodge.
  - It goes first in combat, and cannot be surprised.
keywords: [initiative, buff]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
