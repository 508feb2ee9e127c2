name: Thrive
summary: Plants in a 2-yard radius gain a week's growth at once, and keep it.
discipline: elementalist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: touch
duration: 1 round
effect: Speeds plant growth
castingDifficulty: 8
keywords: [plants, grow]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 204 }
licence: game-facts
