name: Shield Willow
summary: Makes a non-magical shield more protective and harder to break.
discipline: elementalist
circle: 2
edition: 3
threads: 2
weavingDifficulty: 6
reattuningDifficulty: 14
range: touch
duration: Rank minutes
effect: "Shield: Shatter Threshold +6, both armors +1"
castingDifficulty: 6
keywords: [protect, armour]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 196 }
licence: game-facts
