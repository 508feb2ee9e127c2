name: And Then I Woke Up
summary: The caster gains +8 to see through illusions or to notice illusionist magic.
discipline: illusionist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 10
reattuningDifficulty: 15
range: self
duration: 2 rounds
effect: Perception and True Sight +8
castingDifficulty: caster's natural Spell Defense
keywords: [detect, true sight]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 147 }
licence: game-facts
