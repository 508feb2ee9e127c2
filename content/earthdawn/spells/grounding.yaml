name: Grounding
summary: Guards the target against electricity and toppling, at half movement, until it leaves the ground.
discipline: elementalist
circle: 3
edition: 3
threads: 2
weavingDifficulty: 4
reattuningDifficulty: 12
range: touch
duration: Rank minutes
effect: Both armors +6 against electricity; Knockdown Tests +6
castingDifficulty: target Spell Defense
keywords: [protect, lightning, knockdown]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 175 }
licence: game-facts
