name: Throne of Air
summary: The caster rides a seat that floats up to 4 yards high, and can pay Strain to dodge with the Effect Test.
discipline: elementalist
circle: 3
edition: 3
threads: 2
weavingDifficulty: 8
reattuningDifficulty: 17
range: self
duration: Rank+10 minutes
effect: Willpower+7
castingDifficulty: 6
keywords: [fly, levitate, dodge]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 204 }
licence: game-facts
