name: Color Spray
summary: Blinds the creatures in a cone.
lists: [Illusion]
mana: { text: "2", cost: 2 }
time: { text: 2s, seconds: 2 }
range: { text: Self, kind: self }
save:
  text: Will./Fort.
  options: [willpower, fortitude]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
area: { text: Cone (5m), shape: cone, length: 5 }
effects:
  - Creatures in the cone must save.
  - On a failed save, a creature is blinded. On a Partial Success, there is a 50% chance of the same. No effect is
    listed for a success.
  - An affected creature saves again at the end of each of its turns, and a success frees it. If it failed outright, it
    gets no save on its first turn.
keywords: [blind, colour]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
