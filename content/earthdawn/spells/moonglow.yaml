name: Moonglow
summary: Lights a 10-yard radius about as well as a torch does.
discipline: elementalist
circle: 1
edition: 3
reattuningDifficulty: 10
range: 10 yards
duration: Rank+5 minutes
effect: Globe of light
castingDifficulty: 6
keywords: [light]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 185 }
licence: game-facts
