name: Wake-Up Call
summary: Bells ring at a chosen time, for the target alone or for everyone nearby.
discipline: wizard
circle: 2
edition: 3
threads: 4
weavingDifficulty: 6
reattuningDifficulty: 15
range: touch
duration: up to 24 hours
effect: Timed alarm
castingDifficulty: target Spell Defense
keywords: [alarm, bell]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 207 }
licence: game-facts
