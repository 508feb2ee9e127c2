name: Plant Talk
summary: Lets the caster talk with a living plant's spirit, which knows only what happens within 4 yards of it.
discipline: elementalist
circle: 1
edition: 3
reattuningDifficulty: 7
range: touch
duration: Rank+10 minutes
effect: Speech with plant spirits
castingDifficulty: 6
keywords: [speak, nature]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 189 }
licence: game-facts
