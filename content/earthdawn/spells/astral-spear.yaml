name: Astral Spear
summary: A ghostly spear hits one target, with the Effect Test as its damage.
discipline: nethermancer
circle: 1
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 12
range: 48 yards
duration: 1 round
effect: Willpower+6
castingDifficulty: target Spell Defense
damage: true
armor: mystic
keywords: [attack, missile]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 150 }
licence: game-facts
