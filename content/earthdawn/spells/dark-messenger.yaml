name: Dark Messenger
summary: After dark, a night-flying animal that the caster controls speaks a message, of two words per Spellcasting
  rank, to someone named.
discipline: nethermancer
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: touch
duration: Rank hours
effect: Nightflyer carries a message
castingDifficulty: target Spell Defense
keywords: [communicate, message]
related: [earthdawn/command-nightflyer]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 161 }
licence: game-facts
