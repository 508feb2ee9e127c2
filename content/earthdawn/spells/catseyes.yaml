name: Catseyes
summary: The target can see in very dim light.
discipline: illusionist
circle: 1
edition: 3
threads: 1
weavingDifficulty: 5
reattuningDifficulty: 10
range: touch
duration: Rank+3 minutes
effect: Low-Light Vision
castingDifficulty: target Spell Defense
keywords: [darkvision, sight]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 157 }
licence: game-facts
