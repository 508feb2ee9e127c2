name: Crafty Thought
summary: During a conversation, an illusion puts a short scene into the target's mind without compelling anything.
discipline: illusionist
circle: 2
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 14
range: 2 yards
duration: Rank minutes
effect: Willpower+5
castingDifficulty: target Spell Defense
keywords: [mind, suggest]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 160 }
licence: game-facts
