name: Summon Bone Ghost
summary: Fetches the spirit of the caster's own Bone Circle, from up to 10 miles away per Spellcasting rank, to obey and
  stay close.
discipline: nethermancer
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: 4 yards
duration: Rank+1 minutes
effect: Calls a bone spirit
castingDifficulty: 9
keywords: [summon, spirit]
related: [earthdawn/bone-circle]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 203 }
licence: game-facts
