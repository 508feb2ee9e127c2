name: Crushing Will
summary: A mental assault strikes one target, with the Effect Test as its damage.
discipline: wizard
circle: 1
edition: 3
threads: 1
weavingDifficulty: 8
reattuningDifficulty: 16
range: 48 yards
duration: 1 round
effect: Willpower+5
castingDifficulty: target Spell Defense
damage: true
armor: mystic
keywords: [attack, mind]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 161 }
licence: game-facts
