name: Seeking Sight
summary: Marks the target, so that anyone shooting at it gains +3.
discipline: wizard
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: touch
duration: Rank+1 minutes
effect: Ranged attacks on target +3
castingDifficulty: target Spell Defense
keywords: [archery, aim]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 194 }
licence: game-facts
