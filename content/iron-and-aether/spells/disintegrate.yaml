name: Disintegrate
summary: Deals true damage, and turns what it destroys to dust.
lists: [Earth]
mana: { text: "6", cost: 6 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
damage:
  text: "True"
  types: ["true"]
  reducedBy: nothing
area: { text: Single Target, shape: targets }
effects:
  - The target takes true damage (1d6 per point of Arcane Power, plus your spellcasting ability).
  - A creature or object that this drops to 0 Health turns to dust.
keywords: [destroy, dust]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
