name: Water Walk
summary: Lets a target walk on water.
lists: [Water]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - The target can walk on water. Rough water counts as difficult terrain.
  - It can go under at will without ending the spell, and can end the spell early.
keywords: [cross, river]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
