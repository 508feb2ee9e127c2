name: Wind Wall
summary: A wall of wind turns shots aside and is hard to cross.
lists: [Air]
mana: { text: "5", cost: 5 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
damage:
  text: Physical
  types: [physical]
save:
  text: Fort./Ref.
  options: [fortitude, reflex]
duration: { text: 1 minute, seconds: 60 }
area: { text: "Line (H: 5m, L: 10m)", shape: line, length: 10, height: 5 }
effects:
  - A wall of wind forms, in any shape you draw.
  - The target of a ranged attack across it adds your Arcane Save DR to its R-DEF.
  - Creatures in its path as it rises take physical damage (1d6 per point of Arcane Power, plus your spellcasting
    ability), and then save.
  - On a failed save, a creature ends up on a random side. On a Partial Success, it has a 50% chance to choose its side.
    On a success, it chooses.
  - Crossing it takes a STR check against your Arcane Save DR.
  - The spell puts out any flames that it engulfs.
keywords: [wind, barrier, protect, extinguish]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
