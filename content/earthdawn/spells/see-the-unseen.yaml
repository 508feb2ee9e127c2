name: See the Unseen
summary: The target spots hidden people and things more easily, but gains no new kind of sight.
discipline: illusionist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: touch
duration: Rank+5 minutes
effect: Visual Perception +8
castingDifficulty: target Spell Defense
keywords: [detect, sight]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 194 }
licence: game-facts
