name: Pain
summary: In each round that the caster concentrates and wins an Effect Test against Willpower, the target cannot act and
  counts as Knocked Down.
discipline: nethermancer
circle: 3
edition: 3
reattuningDifficulty: 11
range: 4 yards
duration: Rank+3 rounds
effect: Willpower
castingDifficulty: target Spell Defense
concentration: true
keywords: [paralyse, control]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 188 }
licence: game-facts
