name: Reknit
summary: Rebuilds inert matter to a pattern, whether its old one or yours.
discipline: matter
tier: advanced
description: >-
  You join and order a material from the grain up. You need all of the matter that the result will contain, and the
  spell cannot restore lost data.
forms:
  - name: Reknit
    effect: >-
      One object or machine regains 3d6 HP as its cracks close and its broken parts rejoin. Electronics also need a
      roll against the proper repair skill before they work again.
    cost: 5
    castingTime: 30
    range: Touch
    duration: Instant
    materials:
      - a handful of matching scrap
    obvious: true
    healing: 3d6
  - name: Fabricate
    effect: >-
      You make a permanent object of up to 5 pounds, with a few moving parts at most, such as a knife, a pair of
      handcuffs or a key that you have studied. An exact copy takes a roll against a suitable craft skill.
    cost: 7
    castingTime: 60
    range: Touch
    duration: Instant
    materials:
      - scrap of the same weight
    obvious: true
  - name: Temper
    effect: >-
      One door, window or garment gains +4 DR, and is no heavier or stiffer for it. A second casting on the same thing
      adds nothing.
    cost: 4
    castingTime: 3
    range: Touch
    duration: 10 minutes
    maintenance: 2
keywords: [repair, fix, craft, tool, key, reinforce, fabricate]
related:
  - niyala/unmake
  - niyala/shape-earth
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
