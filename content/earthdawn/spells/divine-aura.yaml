name: Divine Aura
summary: An Effect Test against Spell Defense reveals one chosen emotional or bodily state of a living target.
discipline: wizard
circle: 1
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 14
range: 24 yards
duration: Rank+5 minutes
effect: Willpower+5
castingDifficulty: target Spell Defense
keywords: [detect, emotion]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 164 }
licence: game-facts
