name: Prosthesis
summary: Grafts manamatter to a body so that it answers to the nerves.
discipline: manamatter
tier: advanced
description: >-
  You make a construct that a willing subject moves as part of themselves, with no attention from you. It has no sense
  of touch.
forms:
  - name: Prosthesis
    effect: >-
      You replace a missing limb, or brace a crippled one, so that it works at full strength. Fine work with it is at
      −2. It restores no HP.
    cost: 4
    castingTime: 10
    range: Touch
    duration: 1 hour
    maintenance: 2
    obvious: true
  - name: Third Arm
    effect: >-
      The subject grows an extra arm, with their own ST and a reach of 2 yards. It can hold a shield, reload or
      grapple, but grants no extra attack, and does not count as a hand for holding a spell's materials.
    cost: 5
    castingTime: 3
    range: Touch
    duration: 10 minutes
    maintenance: 2
    obvious: true
  - name: Vanes
    effect: >-
      Wings 4 yards across let the subject fly at Move 10 with up to light encumbrance. They cannot hover, and need
      room to spread them.
    cost: 9
    castingTime: 5
    range: Touch
    duration: 1 minute
    maintenance: 3
    obvious: true
keywords: [limb, wings, fly, glide, splint, extra arm]
related:
  - niyala/automaton
  - niyala/knit-flesh
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
