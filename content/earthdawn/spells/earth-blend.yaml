name: Earth Blend
summary: Camouflages a motionless target while both it and the caster stand on earth or stone, with the Effect Test as
  the difficulty to see it.
discipline: elementalist
circle: 1
edition: 1
reattuningDifficulty: 7
range: touch
duration: Rank+5 minutes
effect: Willforce+7
castingDifficulty: target Spell Defense
keywords: [hide, camouflage, stealth]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
