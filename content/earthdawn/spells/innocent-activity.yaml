name: Innocent Activity
summary: An illusion shows the target doing something harmless, whatever it really does, until it leaves the spot.
discipline: illusionist
circle: 2
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 14
range: touch
duration: Rank+12 rounds
effect: Masks what target does
castingDifficulty: target Spell Defense
keywords: [hide, stealth]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 178 }
licence: game-facts
