name: Vacuum
summary: An opening sucks in what is before it, and hurls it out behind.
lists: [Force, Air]
mana: { text: "10", cost: 10 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 30m, metres: 30 }
save:
  text: Fortitude
  options: [fortitude]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
area: { text: Cone (10m), shape: cone, length: 10 }
effects:
  - A round opening appears, 3 m tall and facing any way you like. Its front pulls in, and its back ejects.
  - It affects objects, and creatures up to Huge, in the cone in front of it.
  - On a failed save, a creature is pulled through and hurled 3 + 2d6 m, plus 1d6 m for each size below Huge; Small,
    Medium and Big may count as one size. It takes 1d8 damage for every 3 m flown, less DEF.
  - On a Partial Success, it is restrained. On a success, it is slowed.
  - Creatures in the cone save again at the start of each of their turns.
doubt: The stat line lists no damage, though the effects deal some; its type is not stated.
keywords: [wind, pull, hurl]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
