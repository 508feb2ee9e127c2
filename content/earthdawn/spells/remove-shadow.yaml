name: Remove Shadow
summary: The target gains +1 to hide, and is safe from magic that works through shadows or reflections.
discipline: illusionist
circle: 2
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 14
range: touch
duration: Rank+5 minutes
effect: No shadow or reflection
castingDifficulty: target Spell Defense
keywords: [hide, stealth]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 192 }
licence: game-facts
