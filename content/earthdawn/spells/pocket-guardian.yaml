name: Pocket Guardian
summary: A small spirit lives in the caster's pocket or pouch, where it bites any other hand and raises the alarm.
discipline: nethermancer
circle: 2
edition: 3
threads: 3
weavingDifficulty: 7
reattuningDifficulty: 13
range: self
duration: Rank+1 days
effect: Summons tiny guard spirit
castingDifficulty: spirit's Spell Defense (7)
usualDifficulty: 7
keywords: [summon, guard, theft]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 189 }
licence: game-facts
