name: Platform
summary: Creates a platform that you can move through the air.
lists: [Earth]
mana: { text: 1/2/3, cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
damage:
  text: Physical
  types: [physical]
  lands: later
area: { text: Cube (up to 4m), shape: cube, side: 4 }
effects:
  - You create a platform of any material, at most 3 m by 3 m. For 1 Mana it has 5 Armor and 10 Health.
  - "Its load limit in pounds is its side in feet raised to the fourth power: a 5 ft platform holds 625 lb, and a 10 ft
    one 10,000 lb."
  - You can move it in any direction at 3 m/s, keeping it within range.
  - Riders crushed against a surface take physical damage (1d6 per point of Arcane Power, plus your spellcasting
    ability).
modifications:
  - text: 2 total
    effect: The platform has 10 Armor and 20 Health.
    mana: 2
    pricing: total
  - text: 3 total
    effect: The platform has 15 Armor and 30 Health.
    mana: 3
    pricing: total
doubt: The area line allows a cube up to 4 m, but the effects cap the platform at 3 x 3 m. The duration is Instant, with
  no stated limit on how long it can be moved.
keywords: [lift, levitate, carry]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
