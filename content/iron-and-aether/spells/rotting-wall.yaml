name: Rotting Wall
summary: Raises a wall of flesh for an hour.
lists: [Death]
mana: { text: "5", cost: 5 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
damage:
  text: Physical/Rot
  types: [physical, rot]
save:
  text: Reflex
  options: [reflex]
duration: { text: 1 hour, seconds: 3600 }
area: { text: "Line (H: 5, L: 10m)", shape: line, length: 10, height: 5 }
effects:
  - A wall of flesh forms, in any shape you draw.
  - Creatures in its path take physical/rot damage (1d6 per point of Arcane Power, plus your spellcasting ability), and
    then save.
  - On a failed save, a creature ends up on a random side. On a Partial Success, it has a 50% chance to choose its side.
    On a success, it chooses.
  - The wall has 5 Armor, and is made of three 3.3 m sections with 15 Health each.
doubt: The height is printed as 5, with no unit. It is taken as 5 m, as for the other walls.
keywords: [barrier, flesh]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
