name: Death Trance
summary: A willing or unconscious target seems dead, with no breath or pulse, and later wakes unharmed.
discipline: nethermancer
circle: 3
edition: 3
threads: 2
weavingDifficulty: 7
reattuningDifficulty: 12
range: touch
duration: Rank+3 hours
effect: Hibernation
castingDifficulty: target Spell Defense
keywords: [feign death, hibernate]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 161 }
licence: game-facts
