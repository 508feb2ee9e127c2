name: Blindness
summary: Illusory blackness gives the target the full darkness penalty on tests that need sight, though it may be
  disbelieved at once.
discipline: illusionist
circle: 2
edition: 3
threads: 1
weavingDifficulty: 8
reattuningDifficulty: 14
range: 10 yards
duration: Rank+5 minutes
effect: Blocks sight
castingDifficulty: target Spell Defense
keywords: [blind]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 153 }
licence: game-facts
