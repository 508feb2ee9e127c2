name: Combat Fury
summary: The target attacks at +4, but can make only close combat attacks.
discipline: wizard
circle: 3
edition: 3
threads: 1
weavingDifficulty: 9
reattuningDifficulty: 16
range: touch
duration: Rank+7 rounds
effect: Close combat attacks +4
castingDifficulty: target Spell Defense
keywords: [melee, buff]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 158 }
licence: game-facts
