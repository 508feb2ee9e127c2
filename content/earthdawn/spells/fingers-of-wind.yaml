name: Fingers of Wind
summary: Unseen hands move objects but cannot fight, and the Effect Test is shared between their Strength and Dexterity,
  at most 30 each.
discipline: elementalist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: 20 yards
duration: Rank+5 minutes
effect: Willpower
castingDifficulty: 6
keywords: [telekinesis, move]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 169 }
licence: game-facts
