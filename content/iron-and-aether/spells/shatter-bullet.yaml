name: Shatter Bullet
summary: Strikes one target, then shatters over those beside it.
lists: [Earth]
mana: { text: "1", cost: 1 }
time: { text: 2s, seconds: 2 }
range: { text: 20m, metres: 20 }
damage:
  text: Physical
  types: [physical]
area: { text: Single Target, shape: targets }
effects:
  - The target takes physical damage (1d6 per point of Arcane Power, plus your spellcasting ability).
  - If any final damage gets through, creatures within 2 m of it take physical damage too, scaled by half your Arcane
    Power, rounded up.
doubt: The printed example rolls two dice at level 1, but half of that level's proficiency of 2 gives one.
keywords: [splash, shrapnel]
related: [iron-and-aether/ice-burst]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
