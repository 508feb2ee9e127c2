name: Phase Shift
summary: You turn incorporeal and fast for 6 seconds.
lists: [Otherworldly]
mana: { text: "1", cost: 1 }
time: { text: 1.5s, seconds: 1.5 }
range: { text: Self, kind: self }
duration: { text: 6 seconds, seconds: 6 }
area: { text: Single Target, shape: targets }
effects:
  - You become incorporeal, though solid objects still block you. You perceive your surroundings as usual.
  - Your movement is doubled, and you have advantage on your next attack.
  - The spell ends if you take any action but movement. You can also end it at will, which takes no time.
  - As an Otherworldly spell, it needs speech and gestures.
keywords: [incorporeal, speed, ghost]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
