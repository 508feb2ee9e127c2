name: Disguise Metal
summary: An illusion makes one metal look like another, up to 10 pounds for each point of the Effect Test.
discipline: illusionist
circle: 1
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 14
range: touch
duration: Rank+7 minutes
effect: Willpower
castingDifficulty: target Spell Defense
keywords: [disguise, counterfeit]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 163 }
licence: game-facts
