name: Winds of Deflection
summary: The caster makes an Effect Test against every physical attack aimed at them, and a success cancels that attack.
discipline: elementalist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 8
reattuningDifficulty: 15
range: self
duration: Rank+5 rounds
effect: Willpower+6
castingDifficulty: caster's natural Spell Defense
keywords: [protect, deflect]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 209 }
licence: game-facts
