name: Silent Converse
summary: The caster and one visible person hear each other's whispers through any noise.
discipline: wizard
circle: 1
edition: 3
threads: 1
weavingDifficulty: 5
reattuningDifficulty: 13
range: 100 yards
duration: Rank+5 minutes
effect: Long-range whispering
castingDifficulty: target Spell Defense
keywords: [communicate, whisper]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 197 }
licence: game-facts
