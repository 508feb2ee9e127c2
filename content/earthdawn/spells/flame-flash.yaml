name: Flame Flash
summary: A jet of fire hits one target, with the Effect Test as its damage.
discipline: wizard
circle: 1
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: 10 yards
duration: 1 round
effect: Willpower+4
castingDifficulty: target Spell Defense
damage: true
armor: physical
keywords: [fire, attack]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 170 }
licence: game-facts
