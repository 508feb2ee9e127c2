name: Blinding Glare
summary: A flash fills a 4-yard radius, and an Effect Test against each victim's Perception step blinds them for one
  round per Result Level.
discipline: illusionist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 10
reattuningDifficulty: 20
range: 12 yards
duration: 1 round per Result Level
effect: Willpower+6
castingDifficulty: highest Spell Defense in the area
keywords: [blind, light, area]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 153 }
licence: game-facts
