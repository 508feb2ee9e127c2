name: Path Home
summary: Spirit wings lead the caster back to where they last slept.
discipline: elementalist
circle: 2
edition: 3
threads: 2
weavingDifficulty: 7
reattuningDifficulty: 14
range: 60 yards
duration: Rank+20 minutes
effect: Summons guiding spirit wings
castingDifficulty: spirit's Spell Defense (10)
usualDifficulty: 10
keywords: [guide, navigate, summon]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 188 }
licence: game-facts
