name: Tailor
summary: Makes clothes finer or shabbier, and an Effect Test against an observer's Social Defense shifts their Attitude
  by one degree.
discipline: illusionist
circle: 2
edition: 3
threads: 2
weavingDifficulty: 6
reattuningDifficulty: 7
range: touch
duration: Rank x 10 minutes
effect: Willpower+4
castingDifficulty: target Spell Defense
keywords: [clothes, social]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 203 }
licence: game-facts
