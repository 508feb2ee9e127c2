name: Mind Dagger
summary: A quick mental strike hits one target, with the Effect Test as its damage.
discipline: wizard
circle: 1
edition: 3
reattuningDifficulty: 7
range: 16 yards
duration: 1 round
effect: Willpower+2
castingDifficulty: target Spell Defense
damage: true
armor: mystic
keywords: [attack, mind]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 185 }
licence: game-facts
