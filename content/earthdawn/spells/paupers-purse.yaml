name: Pauper's Purse
summary: Puts the coins in a container out of sight and reach, 10 for each point of the Effect Test.
discipline: illusionist
circle: 1
edition: 3
reattuningDifficulty: 7
range: touch
duration: Rank+1 minutes
effect: Willpower+4
castingDifficulty: higher Spell Defense of container and wearer
keywords: [hide, money]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 188 }
licence: game-facts
