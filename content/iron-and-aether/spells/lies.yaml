name: Lies
summary: Makes a target better at deceit and disguise.
lists: [Illusion]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - The target gains 2 proficiency in both Beguilement and Disguise Kits, to a maximum of 6.
  - For a skill already at 6, it adds your Arcane Power to its checks instead.
keywords: [deceive, disguise, bluff]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
