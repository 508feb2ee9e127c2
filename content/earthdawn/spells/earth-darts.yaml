name: Earth Darts
summary: Thrown soil turns into crystal darts that strike one enemy.
discipline: elementalist
circle: 1
edition: 1
threads: 1
weavingDifficulty: 5
reattuningDifficulty: 12
range: 30 yards
duration: 1 round
effect: Willforce+6
castingDifficulty: target Spell Defense
damage: true
armor: unknown
doubt: The first-edition passage consulted does not say which armor applies. The third edition uses Physical Armor.
keywords: [attack, missile]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
