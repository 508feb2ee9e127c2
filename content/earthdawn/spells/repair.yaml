name: Repair
summary: Holds a broken non-magical object together for a time, with a bond whose Strength is set by the Effect Test.
discipline: elementalist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 9
reattuningDifficulty: 16
range: touch
duration: Rank+3 months
effect: Willpower+5
castingDifficulty: 6
keywords: [mend, fix]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 192 }
licence: game-facts
