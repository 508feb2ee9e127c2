name: Animate Spirit Object
summary: An obedient but prankish spirit animates an object, whose three physical attribute steps are shared out from
  the Effect Test.
discipline: nethermancer
circle: 5
edition: 1
threads: 3
weavingDifficulty: 10
reattuningDifficulty: 19
range: 25 yards
duration: Rank x 10 minutes
effect: Willforce+5
castingDifficulty: 9
keywords: [summon, servant]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
