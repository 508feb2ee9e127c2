name: Fire Wall
summary: A wall of fire burns whoever touches it.
lists: [Fire]
mana: { text: "5", cost: 5 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
damage:
  text: Burn
  types: [burn]
  sustained: true
save:
  text: Reflex
  options: [reflex]
duration: { text: 1 minute, seconds: 60 }
area: { text: "Line (H: 5m, L: 10m)", shape: line, length: 10, height: 5 }
effects:
  - The wall can be straight, curved or any other shape. It gives partial cover.
  - A creature takes burn damage (1d6 per point of Arcane Power, plus your spellcasting ability) on contact, even as the
    wall forms, and at the start of each turn inside it.
  - Those caught in it as it forms must save.
  - On a failed save, a creature is shoved out on a random side. On a Partial Success, it has a 50% chance to choose its
    side. On a success, it chooses.
keywords: [fire, barrier, cover]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
