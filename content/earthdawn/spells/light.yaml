name: Light
summary: A movable orb lights a 10-yard radius, and can be fixed to something or, on a Good Result, dazzle someone.
discipline: illusionist
circle: 1
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 14
range: 4 yards
duration: Rank+5 minutes
effect: Globe of light
castingDifficulty: 6; target Spell Defense to attach it
usualDifficulty: 6
keywords: [dazzle, torch]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 181 }
licence: game-facts
