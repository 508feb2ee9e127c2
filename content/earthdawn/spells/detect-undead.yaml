name: Detect Undead
summary: By concentrating, the recipient makes an Effect Test against Spell Defense to count the undead within 30 yards,
  without locating them.
discipline: nethermancer
circle: 1
edition: 3
reattuningDifficulty: 7
range: touch
duration: Rank+3 minutes
effect: Willpower+5
castingDifficulty: target Spell Defense
keywords: [sense, undead]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 162 }
licence: game-facts
