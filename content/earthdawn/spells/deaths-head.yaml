name: Death's Head
summary: The caster's head becomes a skull, and each round an Effect Test against one visible target's Spell Defense
  makes it flee.
discipline: nethermancer
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 14
range: self
duration: Rank+5 rounds
effect: Willpower+5
castingDifficulty: caster's natural Spell Defense
keywords: [fear, frighten]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 162 }
licence: game-facts
