name: Behind Eye
summary: Gives the target a backward-facing eye, which guards against being Blindsided.
discipline: elementalist
circle: 3
edition: 3
threads: 2
weavingDifficulty: 6
reattuningDifficulty: 16
range: touch
duration: Rank+30 minutes
effect: Rear Perception at Step 4
castingDifficulty: target Spell Defense
keywords: [sight, protect]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 152 }
licence: game-facts
