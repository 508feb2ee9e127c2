name: Impossible Knot
summary: An illusion makes a knot resist untying and cutting, and the Effect Test sets its Sensing Difficulty and armor.
discipline: illusionist
circle: 2
edition: 3
threads: 2
weavingDifficulty: 6
reattuningDifficulty: 14
range: touch
duration: Rank+1 days
effect: Willpower+4
castingDifficulty: 6
keywords: [bind, rope]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 178 }
licence: game-facts
