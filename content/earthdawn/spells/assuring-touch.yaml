name: Assuring Touch
summary: Makes the target harder to frighten or intimidate.
discipline: illusionist
circle: 1
edition: 3
reattuningDifficulty: 7
range: touch
duration: Rank+12 rounds
effect: "Against fear: Spell Defense, Social Defense and Willpower Tests +3"
castingDifficulty: target Spell Defense
keywords: [courage, fear]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 148 }
licence: game-facts
