name: Elemental Deflect
summary: A reaction that raises your Armor until your next turn.
lists: [Common]
mana: { text: "1", cost: 1 }
time: { text: 1 reaction, reaction: true }
range: { text: Self, kind: self }
duration: { text: 1 round, seconds: 3 }
area: { text: Single Target, shape: targets }
effects:
  - Your Armor rises by your Arcane Power until your next turn begins.
keywords: [protect, shield, defence]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
