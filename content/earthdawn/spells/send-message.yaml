name: Send Message
summary: An illusory note, of 10 words per Spellcasting rank, appears on someone the caster can see.
discipline: illusionist
circle: 2
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 14
range: self
duration: Rank rounds
effect: Delivers a note
castingDifficulty: target Spell Defense
keywords: [communicate, note]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 195 }
licence: game-facts
