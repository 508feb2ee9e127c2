name: Ice Wall
summary: Raises a wall of ice for an hour.
lists: [Frost]
mana: { text: "5", cost: 5 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
damage:
  text: Frz./Phys.
  types: [freeze, physical]
save:
  text: Reflex
  options: [reflex]
duration: { text: 1 hour, seconds: 3600 }
area: { text: "Line (H: 5m, L: 10m)", shape: line, length: 10, height: 5 }
effects:
  - The wall can be straight, curved or any other shape.
  - Those caught in it as it forms take freeze/physical damage (1d6 per point of Arcane Power, plus your spellcasting
    ability) and must save.
  - On a failed save, a creature is shoved out on a random side. On a Partial Success, it has a 50% chance to choose its
    side. On a success, it chooses.
  - The wall has 10 Armor, and is made of three 3.3 m sections with 20 Health each.
keywords: [ice, barrier]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
