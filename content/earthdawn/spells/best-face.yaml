name: Best Face
summary: An illusion gives the target another face, though not another voice, and the bonus applies to keeping up that identity.
discipline: illusionist
circle: 1
edition: 3
threads: 2
weavingDifficulty: 5
reattuningDifficulty: 14
range: touch
duration: Rank+8 minutes
effect: Charisma Tests +5
castingDifficulty: target Spell Defense
keywords: [disguise]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 152 }
licence: game-facts
