name: Triangulate
summary: Tells the caster exactly how far away a visible target is.
discipline: wizard
circle: 1
edition: 3
reattuningDifficulty: 10
range: 500 yards
duration: 1 round
effect: Measures distance
castingDifficulty: target Spell Defense
keywords: [distance, measure]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 205 }
licence: game-facts
