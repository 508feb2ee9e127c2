name: Shield Mist
summary: The caster uses the Effect Test to dodge attacks that they can see, free of Strain, once per Spellcasting rank
  each round.
discipline: nethermancer
circle: 2
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 13
range: self
duration: Rank+3 rounds
effect: Willpower+6
castingDifficulty: caster's natural Spell Defense
keywords: [protect, dodge]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 196 }
licence: game-facts
