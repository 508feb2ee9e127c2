name: Astral Sense
summary: An Effect Test finds one astral presence a round, lowest Spell Defense first, and those found can be aimed at.
discipline: wizard
circle: 1
edition: 1
threads: 2
weavingDifficulty: 5
reattuningDifficulty: 15
range: 60 yards
duration: Rank+10 minutes
effect: Willforce+6
castingDifficulty: 6
keywords: [detect, astral]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
