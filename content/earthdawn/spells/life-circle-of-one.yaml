name: Life Circle of One
summary: A ward 2 yards in radius drives back one undead, Horror or construct each round, dealing the Effect Test as damage.
discipline: nethermancer
circle: 2
edition: 3
threads: 2
weavingDifficulty: 6
reattuningDifficulty: 15
range: touch
duration: Rank+3 minutes
effect: Willpower+5
castingDifficulty: 6; then each intruder's Spell Defense
usualDifficulty: 6
armor: mystic
keywords: [ward, protect, undead, horror]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 181 }
licence: game-facts
