name: Preserve
summary: Non-living matter in a 2-yard radius does not rot.
discipline: nethermancer
circle: 3
edition: 3
threads: 2
weavingDifficulty: 7
reattuningDifficulty: 12
range: touch
duration: Rank days
effect: Halts decay
castingDifficulty: 6
keywords: [food, decay]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 190 }
licence: game-facts
