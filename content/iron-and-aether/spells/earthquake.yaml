name: Earthquake
summary: Shakes the ground, felling creatures and wrecking buildings.
lists: [Earth]
mana: { text: "10", cost: 10 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 100m, metres: 100 }
damage:
  text: Physical
  types: [physical]
save:
  text: Fort./Ref.
  options: [fortitude, reflex]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
area: { text: Cube (20m), shape: cube, side: 20 }
effects:
  - A creature takes physical damage (1d6 per point of Arcane Power, plus your spellcasting ability) on entering the
    area, and only then.
  - It saves on entering the area and at the start of each turn there.
  - On a failed save, it falls prone. On a Partial Success, it is either prone or slowed, with an even chance of each.
    On a success, it is slowed.
  - Buildings take double damage on entry and at the start of each of your turns. If one drops to 0 Health, its
    occupants are hurt as by the Collapsing Building variant of the Cave-in trap.
doubt: "The damage from a collapse is in the book's trap rules (Part 6, Chapter 13): cave-in damage multiplied by the
  floors that fall. For wood that is 2d6, 4d6 or 6d6 for one, two or three storeys."
keywords: [prone, siege, slow]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
