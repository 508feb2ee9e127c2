name: Mount Scare
summary: A mount flees at top speed, testing Willpower each round to recover, and an Extraordinary Result may unseat its rider.
discipline: nethermancer
circle: 1
edition: 3
threads: 1
weavingDifficulty: 5
reattuningDifficulty: 13
range: 20 yards
duration: Rank+5 rounds
effect: Frightens a mount
castingDifficulty: higher Spell Defense of rider and mount
keywords: [fear, horse]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 185 }
licence: game-facts
