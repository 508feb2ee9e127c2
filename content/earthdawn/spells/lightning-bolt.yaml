name: Lightning Bolt
summary: Electricity hits one target with the Effect Test as its damage, against which metal armor does not count.
discipline: elementalist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 10
reattuningDifficulty: 15
range: 10 yards
duration: 1 round
effect: Willpower+5
castingDifficulty: target Spell Defense
damage: true
armor: non-metal
keywords: [attack, electric]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 182 }
licence: game-facts
