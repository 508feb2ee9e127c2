name: Healing Sleep
summary: No more than once a week, a badly hurt target sleeps for eight hours, then gains an extra Recovery Test and +4
  on Recovery Tests that day.
discipline: wizard
circle: 3
edition: 3
threads: 2
weavingDifficulty: 7
reattuningDifficulty: 12
range: touch
duration: 8 hours
effect: Extra Recovery Test; Recovery Tests +4
castingDifficulty: target Spell Defense
keywords: [heal, recovery, rest]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 175 }
licence: game-facts
