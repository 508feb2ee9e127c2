name: Chain Lightning
summary: Lightning hits one target hard, then arcs from creature to creature.
lists: [Lightning]
mana: { text: "5", cost: 5 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
damage:
  text: Electric, double proficiency
  types: [electric]
  scale: 2
area: { text: Single Target, shape: targets }
effects:
  - The first target takes electric damage (2d6 per point of Arcane Power, plus your spellcasting ability).
  - The lightning then arcs to the nearest creature within 4 m, losing one die with each arc. Ties for nearest are
    settled at random.
  - It never hits anyone twice, and stops when it runs out of targets or of damage.
keywords: [electric, arc]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
