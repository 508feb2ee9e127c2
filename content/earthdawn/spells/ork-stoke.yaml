name: Ork Stoke
summary: Provokes an ork's gahad, which the ork can resist in the usual way.
discipline: wizard
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: 30 yards
duration: instant
effect: Triggers gahad
castingDifficulty: target Spell Defense
keywords: [anger, provoke]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 187 }
licence: game-facts
