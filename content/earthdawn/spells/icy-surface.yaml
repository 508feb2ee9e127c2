name: Icy Surface
summary: Ices up to 100 square yards, and anyone crossing tests against the result of the Effect Test, moving at half
  speed on a success and being Knocked Down otherwise.
discipline: elementalist
circle: 2
edition: 3
reattuningDifficulty: 8
range: touch
duration: Rank+3 minutes
effect: Willpower
castingDifficulty: 6
keywords: [slip, knockdown, cold]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 177 }
licence: game-facts
