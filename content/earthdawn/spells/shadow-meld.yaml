name: Shadow Meld
summary: While the target stays in shadow or darkness, the Effect Test is the difficulty to see it.
discipline: nethermancer
circle: 3
edition: 3
threads: 2
weavingDifficulty: 7
reattuningDifficulty: 15
range: touch
duration: Rank minutes
effect: Willpower+6
castingDifficulty: target Spell Defense
keywords: [hide, stealth]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 195 }
licence: game-facts
