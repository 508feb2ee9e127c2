name: Spirit Double
summary: An obedient spirit takes on a rough likeness of the caster, with equal attributes but no magic.
discipline: nethermancer
circle: 3
edition: 3
threads: 1
weavingDifficulty: 11
reattuningDifficulty: 19
range: self
duration: Rank+10 rounds
effect: Summons caster's double
castingDifficulty: 10
keywords: [summon, duplicate]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 199 }
licence: game-facts
