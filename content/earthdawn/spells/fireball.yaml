name: Fireball
summary: Made from an existing flame, it deals the Effect Test as damage to everyone within 10 yards of where it bursts.
discipline: elementalist
circle: 5
edition: 1
threads: 1
weavingDifficulty: 12
reattuningDifficulty: 20
range: 100 yards
duration: 1 round
effect: Willforce+8
castingDifficulty: highest Spell Defense in the blast
damage: true
armor: mystic
doubt: The first edition names Mystic Armor, which is kept here. The third edition uses Physical Armor.
keywords: [fire, attack, explosion, area]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
