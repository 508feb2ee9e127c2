name: Smoke Cloud
summary: Smoke from an existing fire fills a 4-yard radius, hampering the sight, smell and taste of all but the caster.
discipline: elementalist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 10
reattuningDifficulty: 15
range: self
duration: Rank+8 rounds
effect: Complete Darkness penalty
castingDifficulty: 6
keywords: [hide, darkness]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 198 }
licence: game-facts
