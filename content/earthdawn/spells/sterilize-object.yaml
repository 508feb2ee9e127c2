name: Sterilize Object
summary: Removes one poison or disease from a non-living object, if the Effect Test overcomes it.
discipline: elementalist
circle: 2
edition: 3
threads: 1
weavingDifficulty: 5
reattuningDifficulty: 14
range: 10 yards
duration: 1 round
effect: Willpower+7
castingDifficulty: 6
keywords: [cleanse, poison, disease]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 201 }
licence: game-facts
