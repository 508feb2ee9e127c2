name: Notice Not
summary: Makes the target better at hiding and sneaking.
discipline: wizard
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: touch
duration: Rank+1 minutes
effect: Stealth +3
castingDifficulty: target Spell Defense
keywords: [hide, stealth]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 187 }
licence: game-facts
