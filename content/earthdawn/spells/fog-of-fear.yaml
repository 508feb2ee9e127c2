name: Fog of Fear
summary: A fixed mist fills a 2-yard radius, and anyone inside whose Spell Defense the Effect Test reaches runs away.
discipline: nethermancer
circle: 3
edition: 3
threads: 2
weavingDifficulty: 8
reattuningDifficulty: 18
range: 24 yards
duration: Rank+6 rounds
effect: Willpower+5
castingDifficulty: 6
keywords: [fear, frighten, area]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 172 }
licence: game-facts
