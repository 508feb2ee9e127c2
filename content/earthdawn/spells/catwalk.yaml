name: Catwalk
summary: The target climbs and balances better, Knockdown Tests included.
discipline: wizard
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 12
range: touch
duration: Rank+8 rounds
effect: Climbing and balance +6
castingDifficulty: target Spell Defense
keywords: [climb, balance]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 157 }
licence: game-facts
