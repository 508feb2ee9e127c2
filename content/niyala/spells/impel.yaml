name: Impel
summary: Gives an object or a body a shove from a distance.
discipline: kinetic
tier: basic
description: >-
  You add motion to something that you can see. A single hard push is easy; a gentle, steady one takes attention.
forms:
  - name: Impel
    effect: >-
      One subject of up to 400 pounds is hurled straight away from you for 2 yards, plus 1 for every 2 points by which
      you made your roll. They must roll DX or fall, and take 1d6 crushing damage if a wall stops them.
    cost: 3
    castingTime: 1
    range: 20
    rangePenalty: speed-range
    resistedBy: { trait: ST }
    duration: Instant
    obvious: true
  - name: Far Hand
    effect: >-
      With each Concentrate, you move one unattended object of up to 20 pounds by 3 yards, or work a handle, switch or
      keypad. Between uses the object hangs where you left it.
    cost: 2
    castingTime: 1
    range: 10
    rangePenalty: per-yard
    duration: 1 minute
    maintenance: 1
    qualities: [controlled]
    obvious: true
  - name: Piledriver
    effect: >-
      You store a car crash in your fist or conduit. The next thing that it strikes takes an extra 3d6 crushing
      damage, with double knockback. You feel no recoil.
    cost: 5
    castingTime: 1
    range: Touch
    duration: 1 minute
    qualities: [charged]
    damage: 3d6
keywords: [telekinesis, push, knockback, lift, move, melee]
related:
  - niyala/arrest-motion
  - niyala/pressure
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
