name: Purify Water
summary: Purifies as many quarts of water as the result of the Effect Test.
discipline: elementalist
circle: 1
edition: 3
threads: 1
weavingDifficulty: 5
reattuningDifficulty: 13
range: touch
duration: 1 round
effect: Willpower+8
castingDifficulty: water's Spell Defense (6, or that of its taint)
usualDifficulty: 6
keywords: [cleanse, drink]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 190 }
licence: game-facts
