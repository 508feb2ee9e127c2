name: Water Wings
summary: Keeps a windling's wings dry in drizzle or a quick dip, but not in a downpour or while swimming.
discipline: wizard
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: touch
duration: Rank hours
effect: Waterproof windling wings
castingDifficulty: target Spell Defense
keywords: [windling, rain]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 208 }
licence: game-facts
