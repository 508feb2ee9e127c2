name: Ice Burst
summary: Strikes one target with ice, which then hits those beside it.
lists: [Frost]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
damage:
  text: Frz./Phys.
  types: [freeze, physical]
area: { text: Single Target, shape: targets }
effects:
  - The target takes freeze/physical damage (1d6 per point of Arcane Power, plus your spellcasting ability).
  - If any final damage gets through, creatures within 2 m of it take freeze/physical damage (1d6 per two points of
    Arcane Power, rounded up, plus your spellcasting ability).
keywords: [ice, cold, splash]
related: [iron-and-aether/shatter-bullet]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
