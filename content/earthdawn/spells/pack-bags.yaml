name: Pack Bags
summary: Tiny spirits pack the caster's luggage, and the Effect Test sets their joint Strength and so the weight that
  they can handle.
discipline: nethermancer
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 11
range: 6 yards
duration: 1 round
effect: Willpower-1
castingDifficulty: 6
keywords: [luggage, servant]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 188 }
licence: game-facts
