name: Fog Ghost
summary: Summons a spirit of fog that attacks whoever is closest, caster included, but fails in very dry or freezing places.
discipline: nethermancer
circle: 2
edition: 3
threads: 2
weavingDifficulty: 6
reattuningDifficulty: 15
range: 10 yards
duration: Rank+3 rounds
effect: Summons fog spirit
castingDifficulty: spirit's Spell Defense
keywords: [summon, attack]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 171 }
licence: game-facts
