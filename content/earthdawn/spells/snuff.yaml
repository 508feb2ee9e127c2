name: Snuff
summary: Within a 2-yard radius, an Effect Test against a fire's Damage Step lowers that step by 2 for each Result Level.
discipline: elementalist
circle: 3
edition: 3
threads: 2
weavingDifficulty: 7
reattuningDifficulty: 15
range: touch
duration: 1 round
effect: Willpower+5
castingDifficulty: higher Spell Defense of fire and its maker
keywords: [extinguish, fire]
related: [earthdawn/fuel-flame]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 198 }
licence: game-facts
