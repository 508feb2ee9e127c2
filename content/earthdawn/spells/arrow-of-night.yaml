name: Arrow of Night
summary: One non-magical missile, shot in the same round, deals +8 damage and costs its shooter 1 Strain.
discipline: nethermancer
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: touch
duration: 1 round
effect: Missile damage +8
castingDifficulty: 6
keywords: [missile, archery]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 148 }
licence: game-facts
