name: Bone Dance
summary: While the caster concentrates, an Effect Test that reaches the target's Strength step makes it stagger 1d6
  yards a round at random.
discipline: nethermancer
circle: 1
edition: 1
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: 25 yards
duration: Rank+3 rounds
effect: Willforce+4
castingDifficulty: target Spell Defense
concentration: true
doubt: A fan comparison of the editions, at Panda Gaming Grove, implies Willforce+5. The rulebook's Willforce+4 is kept here.
keywords: [control, stagger]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
