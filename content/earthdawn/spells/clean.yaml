name: Clean
summary: Removes visible dirt from one square yard for each point of the Effect Test.
discipline: wizard
circle: 2
edition: 3
threads: 2
weavingDifficulty: 5
reattuningDifficulty: 13
range: touch
duration: 1 minute
effect: Willpower+4
castingDifficulty: highest Spell Defense of the objects
keywords: [wash]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 158 }
licence: game-facts
