name: Counterspell
summary: The Effect Test replaces each chosen target's Spell Defense, even when it is the worse figure.
discipline: wizard
circle: 5
edition: 1
reattuningDifficulty: 11
range: 15 yards
duration: Rank+10 rounds
effect: Willforce+5
castingDifficulty: highest Spell Defense among targets
keywords: [protect, defence]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
