name: Gills
summary: The target can breathe both water and air.
discipline: elementalist
circle: 2
edition: 3
threads: 2
weavingDifficulty: 4
reattuningDifficulty: 13
range: touch
duration: Rank+10 minutes
effect: Water breathing
castingDifficulty: target Spell Defense
keywords: [swim, breathe, underwater]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 174 }
licence: game-facts
