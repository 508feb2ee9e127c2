name: Air Armor
summary: A padding of air protects and cools a target who is wearing clothes or armor.
discipline: elementalist
circle: 1
edition: 3
reattuningDifficulty: 10
range: touch
duration: Rank+5 minutes
effect: Physical Armor +3; Fatigue Tests against heat +3
castingDifficulty: target Spell Defense
keywords: [protect, armour, heat]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 146 }
licence: game-facts
