name: Prophesy
summary: Lets a target claim advantage several times within an hour.
lists: [Prophecy]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - While the spell lasts, the target can claim advantage on an attack, a check or a save.
  - It can do so as many times as your Arcane Power.
keywords: [luck, advantage, buff]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
