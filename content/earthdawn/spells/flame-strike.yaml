name: Flame Strike
summary: Shoots a bolt from an existing fire at one target, with the Effect Test as its damage.
discipline: elementalist
circle: 2
edition: 3
reattuningDifficulty: 11
range: 12 yards
duration: 1 round
effect: Willpower+6
castingDifficulty: target Spell Defense
damage: true
armor: physical
keywords: [fire, attack]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 170 }
licence: game-facts
