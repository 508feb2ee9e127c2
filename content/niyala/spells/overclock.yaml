name: Overclock
summary: Runs a living body outside its safe limits.
discipline: cellular
tier: advanced
description: >-
  You take over the glands and nerves that set a body's pace. Every form needs a willing subject, and the body settles
  the bill afterwards.
forms:
  - name: Overclock
    effect: >-
      The subject has +2 to Move, +1 to DX and +1 to Dodge. When the spell ends, they lose 2 FP for each minute, or
      part of one, that it ran.
    cost: 7
    castingTime: 2
    range: Touch
    duration: 1 minute
    maintenance: 4
  - name: Hysterical Strength
    effect: >-
      The subject has +6 ST for lifting, grappling and striking, and ignores shock from pain. When the spell ends,
      they must roll HT or take 2 points of injury from torn muscle.
    cost: 5
    castingTime: 1
    range: Touch
    duration: 10 seconds
    maintenance: 3
    obvious: true
  - name: Torpor
    effect: >-
      The subject falls unconscious, and their pulse all but stops. Bleeding, poison and their need for air run at a
      sixtieth of the usual rate. Only a Diagnosis roll at −6 shows that they are alive, and they wake with 2 FP
      fewer.
    cost: 6
    castingTime: 10
    range: Touch
    duration: 1 hour
    maintenance: 2
    qualities: [covert]
keywords: [buff, speed, strength, pain, reflexes, feign death]
related:
  - niyala/knit-flesh
  - niyala/remould
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
