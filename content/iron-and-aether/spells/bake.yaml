name: Bake
summary: Creatures in a cube take burn damage every turn, whatever their defence.
lists: [Fire]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
damage:
  text: 1d8 Burn
  types: [burn]
  dice: 1d8
  reducedBy: nothing
  sustained: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Cube (5m), shape: cube, side: 5 }
effects:
  - A creature in the cube takes 1d8 burn damage (plus your spellcasting ability) on entering the area and at the start
    of each turn there.
  - This is final damage, so defence does not reduce it.
keywords: [fire, heat]
related: [iron-and-aether/cool]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
