name: Command Nightflyer
summary: The caster can talk with a night-flying animal, which follows simple orders on a successful Effect Test against
  its
  Social Defense.
discipline: nethermancer
circle: 1
edition: 3
threads: 1
weavingDifficulty: 5
reattuningDifficulty: 13
range: 48 yards
duration: Rank+3 minutes
effect: Willpower+2
castingDifficulty: target Spell Defense
keywords: [animal, control]
related: [earthdawn/dark-messenger]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 159 }
licence: game-facts
