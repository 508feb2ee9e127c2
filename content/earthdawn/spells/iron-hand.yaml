name: Iron Hand
summary: The target hits harder in close combat.
discipline: wizard
circle: 1
edition: 3
threads: 1
weavingDifficulty: 5
reattuningDifficulty: 13
range: touch
duration: Rank+10 rounds
effect: Close combat damage +3
castingDifficulty: target Spell Defense
keywords: [melee, buff]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 179 }
licence: game-facts
