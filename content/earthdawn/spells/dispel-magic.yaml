name: Dispel Magic
summary: Ends an ongoing spell, talent or power if the Effect Test reaches its Dispel Difficulty.
discipline: wizard
circle: 1
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 13
range: 30 yards
duration: 1 round
effect: Willpower
castingDifficulty: 6
keywords: [dispel, cancel]
related:
  - earthdawn/dispel-elemental-magic
  - earthdawn/dispel-illusion-magic
  - earthdawn/dispel-nethermantic-magic
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 163 }
licence: game-facts
