name: Stick Together
summary: Glues two targets together, with a bond whose Strength is set by the Effect Test and which they may test
  against each round.
discipline: elementalist
circle: 2
edition: 3
threads: 1
weavingDifficulty: 5
reattuningDifficulty: 13
range: 10 yards
duration: Rank+3 minutes
effect: Willpower+7
castingDifficulty: highest Spell Defense among targets
keywords: [glue, restrain]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 202 }
licence: game-facts
