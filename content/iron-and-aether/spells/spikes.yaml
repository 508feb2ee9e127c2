name: Spikes
summary: Spikes deal damage along a line, and leave difficult terrain.
lists: [Earth]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
damage:
  text: Physical
  types: [physical]
area: { text: "Line (H & L: 5m)", shape: line, length: 5, height: 5 }
effects:
  - Whatever is in the line takes physical damage (1d6 per point of Arcane Power, plus your spellcasting ability), with
    no save.
  - The area becomes difficult terrain.
keywords: [difficult terrain]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
