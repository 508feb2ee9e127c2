name: Fuel Flame
summary: An Effect Test against a fire's Damage Step raises that step by 2 for each Result Level.
discipline: elementalist
circle: 3
edition: 3
reattuningDifficulty: 14
range: 4 yards
duration: Rank rounds
effect: Willpower+3
castingDifficulty: 6
keywords: [fire]
related: [earthdawn/snuff]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 173 }
licence: game-facts
