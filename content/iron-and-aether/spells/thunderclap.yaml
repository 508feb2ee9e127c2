name: Thunderclap
summary: A clap of thunder damages and deafens those just ahead of you.
lists: [Air]
mana: { text: "2", cost: 2 }
time: { text: 2s, seconds: 2 }
range: { text: Self, kind: self }
damage:
  text: Sonic
  types: [sonic]
save:
  text: Fortitude
  options: [fortitude]
area: { text: Cube (5m), shape: cube, side: 5 }
effects:
  - Whatever is in a cube just ahead of you takes sonic damage (1d6 per point of Arcane Power, plus your spellcasting
    ability).
  - On a failed save, a creature is deafened for 1 minute. On a Partial Success, it is deafened for 30 seconds.
  - Flames wholly inside the cube are put out.
  - The sound carries 150 m.
keywords: [sound, deafen, extinguish]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
