name: Disaster
summary: An illusion of a far-off calamity lets targets be attacked as if Blindsided, when the Effect Test reaches their
  Social Defense.
discipline: illusionist
circle: 2
edition: 3
threads: 1
weavingDifficulty: 9
reattuningDifficulty: 17
range: 10 yards
duration: Rank+5 rounds
effect: Willpower+6
castingDifficulty: highest Spell Defense among targets, +1 per extra target
keywords: [distract]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 163 }
licence: game-facts
