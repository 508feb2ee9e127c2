name: Quicken Pace
summary: An Effect Test against the target's Dexterity step adds 1 to its Movement Rate for each Result Level.
discipline: wizard
circle: 3
edition: 3
threads: 2
weavingDifficulty: 10
reattuningDifficulty: 13
range: touch
duration: Rank+4 hours
effect: Willpower+4
castingDifficulty: target Spell Defense
keywords: [speed, travel]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 191 }
licence: game-facts
