name: Flameweapon
summary: Sets a weapon ablaze without harming it, and its wielder takes 1 Strain whenever the extra die totals more than 6.
discipline: elementalist
circle: 1
edition: 3
threads: 2
weavingDifficulty: 5
reattuningDifficulty: 14
range: 4 yards
duration: Rank+10 rounds
effect: Extra D6 on weapon damage
castingDifficulty: higher Spell Defense of weapon and wielder
armor: physical
keywords: [fire, weapon]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 171 }
licence: game-facts
