name: Shadow's Whisper
summary: An Effect Test against Spell Defense lets the caster overhear someone who is within 2 yards of a shadow.
discipline: nethermancer
circle: 2
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 11
range: 100 yards
duration: Rank+3 minutes
effect: Willpower+6
castingDifficulty: 6
keywords: [spy, eavesdrop]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 196 }
licence: game-facts
