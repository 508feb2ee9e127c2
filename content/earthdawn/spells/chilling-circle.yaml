name: Chilling Circle
summary: Chills a zone 5 yards in radius, where those inside can take d6 damage.
discipline: nethermancer
circle: 1
edition: 1
threads: 2
weavingDifficulty: 6
reattuningDifficulty: 15
range: touch
duration: Rank+6 minutes
effect: d6 damage inside the circle
castingDifficulty: target Spell Defense
armor: unknown
doubt: The first-edition passage consulted does not say which armor applies. The third edition uses Mystic Armor.
keywords: [cold, area]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
