name: Levitate
summary: An unseen platform 2 yards in radius rises or sinks 4 yards a round, and rising takes concentration.
discipline: wizard
circle: 3
edition: 3
threads: 1
weavingDifficulty: 8
reattuningDifficulty: 18
range: 40 yards
duration: Rank+10 minutes
effect: Lifts 1,000 pounds
castingDifficulty: highest Spell Defense in the area
concentration: true
keywords: [lift, fly]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 181 }
licence: game-facts
