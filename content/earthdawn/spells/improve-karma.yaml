name: Improve Karma
summary: For a Karma Point, the caster raises the target's Karma dice by 5 steps, and the spell cannot be dispelled.
discipline: illusionist
circle: 5
edition: 1
threads: 3
weavingDifficulty: 8
reattuningDifficulty: 18
range: touch
duration: Rank+6 rounds
effect: +5 steps on Karma dice
castingDifficulty: target Spell Defense
doubt: These are the first edition's figures. The third has difficulties of 7 and 15, and gives +4 steps.
keywords: [luck, buff]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
