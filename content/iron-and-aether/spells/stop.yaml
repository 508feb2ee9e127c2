name: Stop
summary: Halts time for everyone but you.
lists: [Reality]
mana: { text: "20", cost: 20 }
time: { text: 1.5s, seconds: 1.5 }
range: { text: Self, kind: self }
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Everywhere, shape: other }
effects:
  - Time halts for all but you. Other creatures and objects are paralyzed, and unaware of it.
  - The spell ends if you damage any other creature.
  - Your next attack or spell during the halt deals full damage.
doubt: '"Full damage" is not defined in the spell (it could mean maximum dice or no reduction).'
keywords: [time stop]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
