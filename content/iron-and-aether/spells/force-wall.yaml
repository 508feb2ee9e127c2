name: Force Wall
summary: A wall of force hinders attacks and anyone who tries to cross.
lists: [Force]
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
  - The wall can be straight, curved or any other shape.
  - Against an attack that crosses it, R-DEF rises by your Arcane Save DR.
  - Those caught in it as it forms take physical damage (1d6 per point of Arcane Power, plus your spellcasting ability)
    and must save.
  - On a failed save, a creature is shoved out on a random side. On a Partial Success, it has a 50% chance to choose its
    side. On a success, it chooses.
  - Crossing it takes 3.5 seconds and a STR check against your Arcane Save DR.
keywords: [barrier, protect]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
