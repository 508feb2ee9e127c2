name: Sunlight
summary: The caster sheds true sunlight in a 10-yard radius, which affects creatures sensitive to it.
discipline: elementalist
circle: 3
edition: 3
threads: 2
weavingDifficulty: 10
reattuningDifficulty: 15
range: self
duration: Rank+5 minutes
effect: Daylight
castingDifficulty: 6
keywords: [light]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 203 }
licence: game-facts
