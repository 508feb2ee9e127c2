name: Elemental Armor
summary: Raises your Armor or Dodge by twice your Arcane Power.
lists: [Common]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target, shape: targets }
effects:
  - Your Armor or your Dodge, according to your element, rises by twice your Arcane Power.
doubt: Which elements raise Armor and which Dodge is not stated.
keywords: [protect, defence, armour]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
