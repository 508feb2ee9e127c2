name: Impossible Lock
summary: An illusion frustrates lock pickers, who must reach the result of the Effect Test.
discipline: illusionist
circle: 3
edition: 3
threads: 2
weavingDifficulty: 7
reattuningDifficulty: 15
range: touch
duration: Rank+1 hours
effect: Willpower+7
castingDifficulty: lock's Spell Defense
keywords: [secure, door]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 178 }
licence: game-facts
