name: Leaps and Bounds
summary: In place of ordinary movement, the target may jump, using the Effect Test as Great Leap.
discipline: wizard
circle: 3
edition: 3
reattuningDifficulty: 9
range: touch
duration: Rank+5 rounds
effect: Willpower+7
castingDifficulty: target Spell Defense
keywords: [jump]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 181 }
licence: game-facts
