name: Cool
summary: Creatures in a cube take freeze damage every turn, whatever their defence.
lists: [Frost]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
damage:
  text: 1d8 Freeze
  types: [freeze]
  dice: 1d8
  reducedBy: nothing
  sustained: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Cube (5m), shape: cube, side: 5 }
effects:
  - A creature in the cube takes 1d8 freeze damage (plus your spellcasting ability) on entering the area and at the
    start of each turn there.
  - This is final damage, so defence does not reduce it.
keywords: [cold, ice]
related: [iron-and-aether/bake]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
