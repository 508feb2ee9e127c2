name: Shatter Lock
summary: The Effect Test damages an ordinary lock, or opens a magical one by overcoming its defence.
discipline: wizard
circle: 3
edition: 3
threads: 2
weavingDifficulty: 6
reattuningDifficulty: 13
range: 6 yards
duration: 1 round
effect: Willpower+8
castingDifficulty: target Spell Defense
keywords: [unlock, open, door]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 196 }
licence: game-facts
