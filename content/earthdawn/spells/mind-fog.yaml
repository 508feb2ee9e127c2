name: Mind Fog
summary: The target forgets its intent and can only respond, until a Willpower Test, tried each round, reaches the
  result of the Effect Test.
discipline: illusionist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 8
reattuningDifficulty: 15
range: 24 yards
duration: Rank rounds
effect: Willpower+6
castingDifficulty: target Spell Defense
keywords: [confuse, forget]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 185 }
licence: game-facts
