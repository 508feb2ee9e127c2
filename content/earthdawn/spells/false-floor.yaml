name: False Floor
summary: An illusion makes a safe surface up to 6 yards in radius look trapped, with the Effect Test as its Sensing Difficulty.
discipline: illusionist
circle: 3
edition: 3
threads: 2
weavingDifficulty: 7
reattuningDifficulty: 17
range: touch
duration: Rank+1 hours
effect: Willpower+6
castingDifficulty: 6
keywords: [trap, trick]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 169 }
licence: game-facts
