name: False Aura
summary: Disguises the target's aura, so that astral viewers must reach the result of the Effect Test to see the real
  one.
discipline: wizard
circle: 3
edition: 3
threads: 2
weavingDifficulty: 7
reattuningDifficulty: 12
range: touch
duration: Rank+3 minutes
effect: Willpower+6
castingDifficulty: target Spell Defense
keywords: [disguise, astral]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 168 }
licence: game-facts
