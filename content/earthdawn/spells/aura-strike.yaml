name: Aura Strike
summary: Deals the Effect Test as damage, and exactly one Wound, to a target that the caster has sensed astrally.
discipline: wizard
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 12
range: 16 yards
duration: 1 round
effect: Willpower+8
castingDifficulty: target Spell Defense
damage: true
armor: mystic
keywords: [attack, wound]
related: [earthdawn/astral-sense]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 151 }
licence: game-facts
