name: Elemental Weapon
summary: Conjures a weapon that only you can use.
lists: [Common]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target, shape: targets }
effects:
  - You conjure one weapon, which works like the ordinary kind. It cannot be one that uses ammunition.
  - Its damage scales with the matching Weapon Skill.
  - Only you can use it. It vanishes if you let go, or when the spell ends.
keywords: [conjure, sword]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
