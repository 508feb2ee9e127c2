name: Undead Struggle
summary: Locks the caster and one undead in a duel, setting the Effect Test against Willpower each round, with the
  margin as damage to the loser.
discipline: nethermancer
circle: 1
edition: 3
reattuningDifficulty: 7
range: 4 yards
duration: Rank+3 rounds
effect: Willpower+4
castingDifficulty: target Spell Defense
armor: mystic
keywords: [duel, undead]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 206 }
licence: game-facts
