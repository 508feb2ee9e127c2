name: Insect Repellent
summary: Insects cannot attack the target unless their Willpower roll reaches the result of the Effect Test.
discipline: nethermancer
circle: 1
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 7
range: touch
duration: Rank+3 minutes
effect: Willpower+5
castingDifficulty: 6
keywords: [protect, ward]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 178 }
licence: game-facts
