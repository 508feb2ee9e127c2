name: Alarm
summary: Guards a 4-yard radius, and shouts for a minute if the Effect Test reaches an intruder's Spell Defense.
discipline: illusionist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 8
reattuningDifficulty: 17
range: 50 yards
duration: Rank+6 minutes
effect: Willpower+4
castingDifficulty: target Spell Defense
keywords: [ward, guard]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 146 }
licence: game-facts
