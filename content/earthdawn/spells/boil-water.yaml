name: Boil Water
summary: Boils a quart of water a round, up to one per Spellcasting rank, and each quart thrown deals Step 4 damage, to
  a limit of Step 16.
discipline: elementalist
circle: 2
edition: 3
threads: 2
weavingDifficulty: 7
reattuningDifficulty: 13
range: touch
duration: Rank+3 minutes
effect: Boils water
castingDifficulty: 6
armor: physical
keywords: [heat, scald]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 154 }
licence: game-facts
