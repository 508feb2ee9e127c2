name: Invigorate
summary: Raises the target's Recovery Tests by 5 steps, and does not stack with itself.
discipline: wizard
circle: 5
edition: 1
threads: 2
weavingDifficulty: 9
reattuningDifficulty: 17
range: touch
duration: Rank+1 hours
effect: +5 steps on Recovery Tests
castingDifficulty: target Spell Defense
keywords: [heal, recovery]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
