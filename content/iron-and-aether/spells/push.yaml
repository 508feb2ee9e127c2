name: Push
summary: Shoves back and knocks down the creatures in a cone.
lists: [Force, Air]
mana: { text: "1", cost: 1 }
time: { text: 2s, seconds: 2 }
range: { text: Self, kind: self }
save:
  text: Fortitude
  options: [fortitude]
area: { text: Cone (5m), shape: cone, length: 5 }
effects:
  - Creatures in the cone must save.
  - On a failed save, a creature is pushed back 3 m and falls prone. On a Partial Success, it is pushed or falls prone,
    but not both.
doubt: Who chooses between push and prone on a Partial Success is not stated.
keywords: [shove, prone, knockback]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
