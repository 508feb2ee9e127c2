name: Heat Food
summary: Heats one meal per Spellcasting rank, and each eater adds that rank to their first Recovery Test.
discipline: elementalist
circle: 1
edition: 3
threads: 1
weavingDifficulty: 5
reattuningDifficulty: 7
range: touch
duration: Rank+10 minutes
effect: Warms and enriches food
castingDifficulty: 6
keywords: [heal, recovery, cook]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 175 }
licence: game-facts
