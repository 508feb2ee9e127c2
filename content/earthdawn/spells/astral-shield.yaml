name: Astral Shield
summary: Makes the target harder to affect with magic, and does not stack with similar spells.
discipline: wizard
circle: 2
edition: 3
reattuningDifficulty: 7
range: touch
duration: Rank+7 rounds
effect: Spell Defense +3
castingDifficulty: target Spell Defense
keywords: [protect, defence]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 150 }
licence: game-facts
