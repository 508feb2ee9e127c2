name: Ethereal Darkness
summary: Total darkness, which nethermancers see through, fills a 4-yard radius around a person or object.
discipline: nethermancer
circle: 2
edition: 3
threads: 1
weavingDifficulty: 8
reattuningDifficulty: 16
range: touch
duration: Rank+6 rounds
effect: Magical darkness
castingDifficulty: target Spell Defense
keywords: [darkness, hide]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 167 }
licence: game-facts
