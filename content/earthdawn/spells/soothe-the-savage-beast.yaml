name: Soothe the Savage Beast
summary: One animal will not attack, until it is attacked or disoriented.
discipline: illusionist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: 4 yards
duration: Rank+3 minutes
effect: Pacifies an animal
castingDifficulty: target Spell Defense
keywords: [calm, animal]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 198 }
licence: game-facts
