name: Rope Guide
summary: A rope crawls up to 30 yards as directed and can knot itself, but cannot haul anything.
discipline: illusionist
circle: 1
edition: 3
reattuningDifficulty: 7
range: touch
duration: Rank+3 rounds
effect: Willpower+4
castingDifficulty: 6
keywords: [climb, knot]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 193 }
licence: game-facts
