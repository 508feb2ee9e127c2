name: Nobody Here
summary: An illusion hides those in a fixed 4-yard radius from anyone outside, until one of them deals damage.
discipline: illusionist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 10
reattuningDifficulty: 18
range: self
duration: Rank+8 minutes
effect: Willpower+8
castingDifficulty: highest Spell Defense in the area, caster included
keywords: [hide, invisible]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 187 }
licence: game-facts
