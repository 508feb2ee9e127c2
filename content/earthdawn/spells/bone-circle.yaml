name: Bone Circle
summary: A ritual of an hour per thread lodges a spirit in a ring of bones 2 yards in radius, where it attacks intruders.
discipline: nethermancer
circle: 2
edition: 3
threads: 3
weavingDifficulty: 6
reattuningDifficulty: 17
range: touch
duration: Rank+3 months
effect: Willpower+5
castingDifficulty: 9
doubt: The thread count of 3 comes from only one of three fan transcriptions; the other two give no number.
keywords: [ward, guard, summon]
related: [earthdawn/summon-bone-ghost]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 155 }
licence: game-facts
