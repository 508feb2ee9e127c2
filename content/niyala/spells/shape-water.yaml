name: Shape Water
summary: Moves liquids and holds them in shapes that they would never keep.
discipline: matter
tier: basic
description: >-
  You give a liquid a skin and a direction. It works on anything that pours, from rain to engine oil, but not on what
  is inside a living body.
forms:
  - name: Shape Water
    effect: >-
      With each Concentrate, you move up to a cubic yard of liquid by 3 yards, uphill if you like. It keeps its shape
      between uses, so it can plug a burst main or hold back a drain.
    cost: 3
    castingTime: 1
    range: 10
    rangePenalty: per-yard
    duration: 1 minute
    maintenance: 1
    qualities: [controlled]
    obvious: true
  - name: Surface Tension
    effect: >-
      Any liquid bears one willing subject's weight like firm rubber, and they can walk or run across it with dry
      feet. It is no protection from heat or acid.
    cost: 3
    castingTime: 2
    range: Touch
    duration: 10 minutes
    maintenance: 1
    obvious: true
  - name: Clear Water
    effect: >-
      Up to 5 gallons of water become fit to drink. Whatever was in it is left as a dry pellet, which a chemist can
      analyse.
    cost: 1
    castingTime: 10
    range: Touch
    duration: Instant
    materials:
      - a pinch of charcoal
keywords: [water, liquid, purify, walk on water, flood, sewer]
related:
  - niyala/shape-air
  - niyala/draw-heat
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
