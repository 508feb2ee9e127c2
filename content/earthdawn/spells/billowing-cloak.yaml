name: Billowing Cloak
summary: A target with a cloak or long hair uses the Effect Test as First Impression, or adds 5 to that ability.
discipline: elementalist
circle: 2
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 14
range: touch
duration: Rank+3 minutes
effect: Willpower+5
castingDifficulty: target Spell Defense
keywords: [social, impress]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 152 }
licence: game-facts
