name: Ignite
summary: Lights a small object that can burn, and burning clothes deal Step 4 damage, falling by one step each round.
discipline: wizard
circle: 1
edition: 3
reattuningDifficulty: 11
range: 2 yards
duration: 1 round
effect: Sets small things alight
castingDifficulty: higher Spell Defense of object and bearer
armor: mystic
keywords: [fire]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 177 }
licence: game-facts
