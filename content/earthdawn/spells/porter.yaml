name: Porter
summary: An earthen figure, half an hour in the making, carries baggage with a Strength set by the Effect Test.
discipline: elementalist
circle: 3
edition: 3
threads: 2
weavingDifficulty: 9
reattuningDifficulty: 15
range: 15 yards
duration: Rank days
effect: Willpower
castingDifficulty: porter's Spell Defense (7)
usualDifficulty: 7
doubt: The thread count of 2 comes from only one of three fan transcriptions; the other two give no number.
keywords: [summon, carry, servant]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 190 }
licence: game-facts
