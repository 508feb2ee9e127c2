name: Wall
summary: Raises a wall of any material.
lists: [Earth]
mana: { text: 4/5/6, cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
damage:
  text: Physical
  types: [physical]
save:
  text: Reflex
  options: [reflex]
area: { text: "Line (H: 5m, L: 10m)", shape: line, length: 10, height: 5 }
effects:
  - A wall forms, of any material and in any shape you draw.
  - Creatures in its path as it rises take physical damage (1d6 per point of Arcane Power, plus your spellcasting
    ability), and then save.
  - On a failed save, a creature ends up on a random side. On a Partial Success, it has a 50% chance to choose its side.
    On a success, it chooses.
  - It is made of three 3.3 m sections. For 4 Mana, each has 5 Armor and 10 Health.
modifications:
  - text: 5 total
    effect: Each section has 10 Armor and 20 Health.
    mana: 5
    pricing: total
  - text: 6 total
    effect: Each section has 15 Armor and 30 Health.
    mana: 6
    pricing: total
keywords: [barrier, stone]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
