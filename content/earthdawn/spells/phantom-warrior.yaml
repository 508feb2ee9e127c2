name: Phantom Warrior
summary: Illusory copies give the target +3 Physical Defense, and enemies defend against its attacks at −3.
discipline: illusionist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: 4 yards
duration: Rank+3 rounds
effect: Three duplicates
castingDifficulty: target Spell Defense
keywords: [decoy, protect, combat]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 189 }
licence: game-facts
