name: Experience Death
summary: The caster relives a corpse's last rounds and suffers its damage, which the Effect Test absorbs first.
discipline: nethermancer
circle: 1
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 12
range: 20 yards
duration: Rank+3 rounds
effect: Willpower+5
castingDifficulty: target Spell Defense
keywords: [investigate, corpse]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 168 }
licence: game-facts
