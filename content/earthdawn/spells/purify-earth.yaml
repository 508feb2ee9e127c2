name: Purify Earth
summary: Makes the ground in a 2-yard radius fit for plants again.
discipline: elementalist
circle: 1
edition: 3
threads: 1
weavingDifficulty: 5
reattuningDifficulty: 13
range: 10 yards
duration: 1 round
effect: Cleanses soil
castingDifficulty: soil's Spell Defense (6, or that of its taint)
usualDifficulty: 6
keywords: [cleanse, soil]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 190 }
licence: game-facts
