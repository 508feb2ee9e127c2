name: Crunch Climb
summary: The target gains 3 steps on Climbing Tests.
discipline: elementalist
circle: 1
edition: 1
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 14
range: touch
duration: Rank+5 minutes
effect: +3 steps on climbing
castingDifficulty: target Spell Defense
doubt: A fan comparison of the editions, at Panda Gaming Grove, implies a weaving difficulty of 4. The rulebook's 6 is
  kept here.
keywords: [climb]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
