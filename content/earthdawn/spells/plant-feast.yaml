name: Plant Feast
summary: Turns three plants into as many full meals as the result of the Effect Test, and the leftovers vanish afterwards.
discipline: elementalist
circle: 3
edition: 3
threads: 3
weavingDifficulty: 6
reattuningDifficulty: 16
range: 24 yards
duration: Rank+1 hours
effect: Willpower+8
castingDifficulty: 6
keywords: [food, survival]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 189 }
licence: game-facts
