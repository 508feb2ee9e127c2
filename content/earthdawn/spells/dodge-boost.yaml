name: Dodge Boost
summary: Makes the target better at dodging attacks.
discipline: wizard
circle: 2
edition: 3
reattuningDifficulty: 8
range: touch
duration: Rank+5 rounds
effect: Avoid Blow +3
castingDifficulty: target Spell Defense
keywords: [protect, defence]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 164 }
licence: game-facts
