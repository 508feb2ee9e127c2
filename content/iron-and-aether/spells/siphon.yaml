name: Siphon
summary: Drains a target, and heals you or another creature by half as much.
lists: [Death]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
damage:
  text: Rot
  types: [rot]
area: { text: Single Target, shape: targets }
effects:
  - The target takes rot damage (1d6 per point of Arcane Power, plus your spellcasting ability), with no save.
  - Half the final damage returns as healing, for you or for one creature that you can see within range.
keywords: [heal, drain, lifesteal]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
