name: Monstrous Mantle
summary: An illusory monstrous shape gives the target +3 to attacks, damage and Physical Defense.
discipline: illusionist
circle: 2
edition: 3
threads: 2
weavingDifficulty: 8
reattuningDifficulty: 13
range: touch
duration: Rank+5 rounds
effect: Combat bonuses
castingDifficulty: target Spell Defense
keywords: [combat, buff]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 185 }
licence: game-facts
