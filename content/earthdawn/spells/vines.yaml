name: Vines
summary: The target is held and Harried until the plants are cut away, or are beaten by Strength against the Effect
  step.
discipline: wizard
circle: 2
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 15
range: 20 yards
duration: Rank+3 rounds
effect: Willpower+4
castingDifficulty: target Spell Defense
keywords: [entangle, restrain]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 207 }
licence: game-facts
