name: Resist Fire
summary: The target gains 3 Physical and 3 Mystic Armor against fire damage.
discipline: elementalist
circle: 1
edition: 3
reattuningDifficulty: 7
range: touch
duration: Rank+6 minutes
effect: Both armors +3 against fire
castingDifficulty: target Spell Defense
keywords: [protect, fire]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 192 }
licence: game-facts
