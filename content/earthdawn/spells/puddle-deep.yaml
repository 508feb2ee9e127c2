name: Puddle Deep
summary: Deepens a puddle, so that anyone whose Spell Defense the Effect Test reaches falls in, is Harried and may drown.
discipline: elementalist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: 6 yards
duration: Rank+3 minutes
effect: Willpower
castingDifficulty: 6
armor: none
keywords: [trap, drown, water]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 190 }
licence: game-facts
