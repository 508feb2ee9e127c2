name: Dispel Elemental Magic
summary: Works as Dispel Magic does, but only on elementalist spells.
discipline: elementalist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 13
range: 30 yards
duration: 1 round
effect: Willpower
castingDifficulty: 6
doubt: Two of three fan transcriptions call it Dispel Elementalism Magic, with the same figures.
keywords: [dispel, cancel]
related: [earthdawn/dispel-magic]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 163 }
licence: game-facts
