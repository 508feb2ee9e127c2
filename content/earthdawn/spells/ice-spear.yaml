name: Ice Spear
summary: A missile of ice hits one target, with the Effect Test as its damage.
discipline: elementalist
circle: 2
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 14
range: 48 yards
duration: 1 round
effect: Willpower+3
castingDifficulty: target Spell Defense
damage: true
armor: physical
keywords: [cold, attack]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 176 }
licence: game-facts
