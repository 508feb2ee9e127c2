name: Earth Staff
summary: Turns soil or a pebble into a melee staff that only elementalists can wield.
discipline: elementalist
circle: 5
edition: 1
threads: 1
weavingDifficulty: 11
reattuningDifficulty: 18
range: touch
duration: Rank+5 minutes
effect: Strength+10
castingDifficulty: 2
armor: unknown
doubt: The first-edition passage consulted does not say which armor applies. The third edition uses Physical Armor.
keywords: [weapon, melee]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
