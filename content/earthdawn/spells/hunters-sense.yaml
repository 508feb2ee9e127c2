name: Hunter's Sense
summary: The recipient's Effect Test against Spell Defense reveals the kind and rough direction of animals within range.
discipline: elementalist
circle: 2
edition: 3
reattuningDifficulty: 14
range: 30 yards
duration: Rank+3 minutes
effect: Willpower+5
castingDifficulty: target Spell Defense
keywords: [detect, animal, track]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 176 }
licence: game-facts
