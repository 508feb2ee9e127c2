name: Passwall
summary: Opens a temporary gap through a structure.
lists: [Air]
mana: { text: "6", cost: 6 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 minute, seconds: 60 }
area: { text: Cube (4m), shape: cube, side: 4 }
effects:
  - A gap as large as a 4 m cube opens in a structure, and creatures and objects can pass freely through it.
  - The structure is unharmed, and its material returns when the spell ends.
doubt: What happens to anything inside the gap when the material returns is not stated.
keywords: [door, passage]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
