name: Seal
summary: Shuts a door, window, gate or lid, with the Effect Test as the Strength difficulty to force it.
discipline: wizard
circle: 2
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 11
range: 20 yards
duration: Rank+8 minutes
effect: Willpower+6
castingDifficulty: 6
keywords: [lock, door]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 194 }
licence: game-facts
