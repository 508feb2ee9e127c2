name: Fun With Doors
summary: An illusion hides or alters a visible door, or seems to move it by up to 4 yards.
discipline: illusionist
circle: 1
edition: 3
threads: 2
weavingDifficulty: 5
reattuningDifficulty: 10
range: 20 yards
duration: Rank+1 minutes
effect: Door illusions
castingDifficulty: door's Spell Defense
keywords: [hide, trick]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 173 }
licence: game-facts
