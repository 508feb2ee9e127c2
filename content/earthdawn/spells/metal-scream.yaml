name: Metal Scream
summary: Makes the metal carried by the targets shriek, for one target per Spellcasting rank.
discipline: elementalist
circle: 5
edition: 1
threads: 1
weavingDifficulty: 11
reattuningDifficulty: 17
range: 100 yards
duration: Rank+1 rounds
effect: Willforce+5
castingDifficulty: highest Spell Defense among targets
doubt: The first-edition passage consulted stops before saying what the noise does to its victims.
keywords: [sound, noise]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
