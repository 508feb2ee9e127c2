name: Dampen Karma
summary: For a Karma Point, the caster weakens the target's Karma dice.
discipline: illusionist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: 24 yards
duration: Rank+6 rounds
effect: Karma Step -3
castingDifficulty: target Spell Defense
keywords: [weaken, luck]
related: [earthdawn/improve-karma]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 161 }
licence: game-facts
