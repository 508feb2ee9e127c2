name: Rope Ladder
summary: A rope stretches to a spot within 50 yards, bears 600 pounds and gives climbers +4.
discipline: wizard
circle: 2
edition: 3
threads: 2
weavingDifficulty: 6
reattuningDifficulty: 14
range: touch
duration: Rank minutes
effect: Rope becomes a ladder
castingDifficulty: 6
keywords: [climb]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 194 }
licence: game-facts
