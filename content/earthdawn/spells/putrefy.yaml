name: Putrefy
summary: Spoils up to 20 pounds of food, or food that someone has already eaten.
discipline: nethermancer
circle: 1
edition: 3
reattuningDifficulty: 9
range: 24 yards
duration: 1 round
effect: Rots food
castingDifficulty: higher Spell Defense of food and eater
keywords: [rot, food]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 191 }
licence: game-facts
