name: Attract
summary: Draws two objects together, striking any creature between them.
lists: [Force]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 100m, metres: 100 }
damage:
  text: Physical, half proficiency rounded up
  types: [physical]
  scale: 0.5
save:
  text: Fort./Ref.
  options: [fortitude, reflex]
area: { text: Two Small or Smaller Objects, shape: targets, count: 2 }
effects:
  - Two objects are drawn together along a straight path. You choose whether one moves or both do.
  - Holding one back takes a STR check against your Arcane Save DR.
  - A creature that is struck takes physical damage (1d6 per two points of Arcane Power, rounded up, plus your
    spellcasting ability) and must save.
  - On a failed save, it falls prone. On a Partial Success, there is a 50% chance of the same. A success leaves only the
    damage, with no reduction listed.
modifications:
  - text: +1 per object
    effect: Pull one more object.
    mana: 1
    most: 99
    addsTargets: 1
  - text: +1 per size step past Small, for each object
    effect: Pull larger objects. A Small with a Medium costs 2 Mana in all, and two Medium cost 3.
    mana: 1
    most: 99
keywords: [pull, telekinesis, prone]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
