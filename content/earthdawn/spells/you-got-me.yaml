name: You Got Me
summary: An illusion changes the caster's whole look, size, gear and voice, and the bonus applies to keeping up that identity.
discipline: illusionist
circle: 2
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 14
range: self
duration: Rank+6 minutes
effect: Charisma Tests +6
castingDifficulty: 6
keywords: [disguise]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 210 }
licence: game-facts
