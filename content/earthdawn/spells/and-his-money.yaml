name: And His Money
summary: Makes the target easier to sway over money, haggling included.
discipline: wizard
circle: 2
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 16
range: 10 yards
duration: Rank+3 minutes
effect: Social Defense -4 in money matters
castingDifficulty: target Spell Defense
keywords: [haggle, social]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 147 }
licence: game-facts
