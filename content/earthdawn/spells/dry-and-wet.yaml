name: Dry and Wet
summary: Wets or dries one pound of goods for each point of the Effect Test.
discipline: nethermancer
circle: 1
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 8
range: 14 yards
duration: 1 round
effect: Willpower+4
castingDifficulty: target Spell Defense
keywords: [water]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 165 }
licence: game-facts
