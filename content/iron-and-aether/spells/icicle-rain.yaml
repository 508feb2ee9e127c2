name: Icicle Rain
summary: Icicles rain on everything beneath a cube up to 1 km away.
lists: [Frost]
mana: { text: "5", cost: 5 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 1km, metres: 1000 }
damage:
  text: Frz./Phys.
  types: [freeze, physical]
  sustained: true
duration: { text: 1 minute, seconds: 60 }
area: { text: Cube (10m), shape: cube, side: 10 }
effects:
  - Icicles fall from the cube onto everything up to 30 m below it.
  - Those underneath take freeze/physical damage (1d6 per point of Arcane Power, plus your spellcasting ability) on
    entering the area and at the start of each turn there.
keywords: [ice, cold]
related: [iron-and-aether/hellstorm]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
