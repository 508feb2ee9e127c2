name: Hell's Bells
summary: Deals psychic damage to one target.
lists: [Decay, Prophecy, Death]
mana: { text: None listed }
time: { text: 2.5s, seconds: 2.5 }
range: { text: 20m, metres: 20 }
damage:
  text: Psychic
  types: [psychic]
area: { text: Single Target, shape: targets }
effects:
  - The target takes psychic damage (1d6 per point of Arcane Power, plus your spellcasting ability).
doubt: The Decay list differs by domain, and only the Dark domain's has this spell.
keywords: [mind, attack]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
