name: Repel Animal
summary: Animals cannot enter a ring 2 yards in radius unless their Willpower roll reaches the result of the Effect
  Test.
discipline: nethermancer
circle: 2
edition: 3
threads: 2
weavingDifficulty: 6
reattuningDifficulty: 13
range: 6 yards
duration: Rank+1 hours
effect: Willpower+6
castingDifficulty: 6
keywords: [ward, protect]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 192 }
licence: game-facts
