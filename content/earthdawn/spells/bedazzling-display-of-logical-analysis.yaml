name: Bedazzling Display of Logical Analysis
summary: Makes the caster more convincing when talking or arguing.
discipline: wizard
circle: 1
edition: 3
reattuningDifficulty: 7
range: self
duration: Rank minutes
effect: Spoken Charisma Tests +6
castingDifficulty: caster's natural Spell Defense
keywords: [persuade, social]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 152 }
licence: game-facts
