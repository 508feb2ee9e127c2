name: Wall Walker
summary: The target climbs with the Effect Test in place of Climbing.
discipline: wizard
circle: 1
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 14
range: touch
duration: Rank+10 rounds
effect: Willpower+5
castingDifficulty: target Spell Defense
keywords: [climb]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 208 }
licence: game-facts
