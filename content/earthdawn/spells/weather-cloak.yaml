name: Weather Cloak
summary: Gives +3 against hot or cold weather, and an Effect Test each round can fend off magical weather.
discipline: illusionist
circle: 2
edition: 3
threads: 1
weavingDifficulty: 6
reattuningDifficulty: 9
range: touch
duration: Rank x 10 minutes
effect: Willpower+3
castingDifficulty: target Spell Defense
keywords: [protect, heat, cold]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 208 }
licence: game-facts
