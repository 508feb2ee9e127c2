name: Small Slayer
summary: A tiny creature attacks one victim until it lands a bite, which is a Step 8 poison for 4 rounds.
discipline: elementalist
circle: 2
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 14
range: 4 yards
duration: Rank+3 minutes
effect: Summons venomous creature
castingDifficulty: caster's natural Spell Defense
keywords: [summon, poison]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 197 }
licence: game-facts
