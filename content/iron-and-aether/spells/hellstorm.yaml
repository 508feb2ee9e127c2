name: Hellstorm
summary: Fire rains on everything beneath a cube for a minute.
lists: [Fire]
mana: { text: "6", cost: 6 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 100m, metres: 100 }
damage:
  text: Burn
  types: [burn]
  sustained: true
duration: { text: 1 minute, seconds: 60 }
area: { text: Cube (10m), shape: cube, side: 10 }
effects:
  - Fire falls from the cube onto everything up to 30 m below it.
  - Those underneath take burn damage (1d6 per point of Arcane Power, plus your spellcasting ability) on entering the
    area and at the start of each turn there.
keywords: [fire, rain]
related: [iron-and-aether/icicle-rain]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
