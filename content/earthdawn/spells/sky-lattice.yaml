name: Sky Lattice
summary: Hangs a climbable net in mid-air, 2 yards wide and able to bear 1,500 pounds, and the Effect Test sets how
  firmly it holds climbers.
discipline: elementalist
circle: 3
edition: 3
threads: 3
weavingDifficulty: 8
reattuningDifficulty: 17
range: 120 yards
duration: Rank+10 minutes
effect: Willpower+3
castingDifficulty: 6
keywords: [climb, bridge]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 197 }
licence: game-facts
