name: Flying Carpet
summary: A cloth flies 120 yards a round on spoken orders, and the Effect Test sets its Strength and so its load.
discipline: illusionist
circle: 5
edition: 1
threads: 3
weavingDifficulty: 10
reattuningDifficulty: 18
range: touch
duration: Rank+1 hours
effect: Willforce+5
castingDifficulty: 7
keywords: [fly, flight, travel]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
