name: Bellow of the Thundras
summary: The target's speech carries clearly to everyone within range.
discipline: illusionist
circle: 1
edition: 3
reattuningDifficulty: 15
range: 60 yards
duration: Rank+5 minutes
effect: Amplifies voice
castingDifficulty: target Spell Defense
keywords: [voice, shout]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 152 }
licence: game-facts
