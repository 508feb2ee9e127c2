name: Detect Illusionism Magic
summary: Senses illusionist magic within 30 yards, as Astral Sense would but only in the physical world.
discipline: illusionist
circle: 3
edition: 3
threads: 2
weavingDifficulty: 5
reattuningDifficulty: 15
range: self
duration: Rank+10 minutes
effect: Willpower+6
castingDifficulty: 6
keywords: [detect magic]
related: [earthdawn/astral-sense]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 162 }
licence: game-facts
