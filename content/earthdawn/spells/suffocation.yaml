name: Suffocation
summary: An illusion chokes those in a 4-yard radius, who are Harried, move at half rate and take the Effect Test as
  damage every round.
discipline: illusionist
circle: 3
edition: 3
threads: 3
weavingDifficulty: 7
reattuningDifficulty: 18
range: 48 yards
duration: Rank+3 rounds
effect: Willpower+8
castingDifficulty: highest Spell Defense in the area
damage: true
armor: mystic
keywords: [attack, choke, area]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 203 }
licence: game-facts
