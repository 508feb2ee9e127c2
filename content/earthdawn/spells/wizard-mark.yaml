name: Wizard Mark
summary: Brands the target astrally, so that while it is in sight the caster's spells reach it as if by touch.
discipline: wizard
circle: 3
edition: 3
threads: 2
weavingDifficulty: 6
reattuningDifficulty: 15
range: touch
duration: Rank+1 hours
effect: Astral brand
castingDifficulty: target Spell Defense
keywords: [brand, astral]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 209 }
licence: game-facts
