name: Slow Metal Weapon
summary: Whoever uses the affected metal-edged or metal-tipped weapon rolls damage at −3.
discipline: elementalist
circle: 2
edition: 3
threads: 1
weavingDifficulty: 9
reattuningDifficulty: 13
range: 24 yards
duration: Rank+8 rounds
effect: Damage Tests -3
castingDifficulty: higher Spell Defense of weapon and wielder
keywords: [weaken, weapon]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 197 }
licence: game-facts
