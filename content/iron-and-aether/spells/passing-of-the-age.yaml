name: Passing of the Age
summary: Ages a target by years in an instant.
lists: [Possibility]
mana: { text: "60", cost: 60 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 10m, metres: 10 }
save:
  text: Fort./Will.
  options: [fortitude, willpower]
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target at once ages 1d8 years for every two full points of your Arcane Power, which is 2d8 at
    level 12.
  - On a Partial Success, roll d4s instead of d8s.
keywords: [ageing, time]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
