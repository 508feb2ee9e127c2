name: Spirit Dart
summary: An astral dart hits one target, with the Effect Test as its damage.
discipline: nethermancer
circle: 1
edition: 3
reattuningDifficulty: 7
range: 10 yards
duration: 1 round
effect: Willpower+2
castingDifficulty: target Spell Defense
damage: true
armor: mystic
keywords: [attack, missile]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 199 }
licence: game-facts
