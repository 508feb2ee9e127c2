name: Read Echo
summary: Draws information from the traces that ended spells leave.
discipline: resonance
tier: basic
description: >-
  You sound a place for echoes, each of which lasts as many hours as its spell cost. Every caster leaves a signature
  in them, as personal as handwriting.
forms:
  - name: Read Echo
    effect: >-
      You find every echo in the area, and learn its discipline, its cost and how long ago its spell ended. You will
      know each caster's signature if you meet it again.
    cost: 3
    castingTime: 30
    range: Self
    duration: Instant
    focus:
      - a tuning fork
    qualities: [area]
    area: { radius: 3, costPerYard: 1 }
  - name: Reconstruct
    effect: >-
      One echo plays out again in pale outline, for all to see. It shows where the caster stood, their height and
      build, and what the spell did, but no faces and no sound.
    cost: 6
    castingTime: 120
    range: Touch
    duration: 1 minute
    maintenance: 2
    focus:
      - a tuning fork
    qualities: [constant]
    obvious: true
  - name: Follow the Thread
    effect: >-
      From a running spell or an echo, you feel the direction of its caster, if they are within 3 miles and fail to
      resist. The pull strengthens as you draw near.
    cost: 7
    castingTime: 10
    range: Touch
    resistedBy: { trait: Will }
    duration: 10 minutes
    maintenance: 3
    focus:
      - a tuning fork
keywords: [investigate, forensic, trace, track, echo, divination]
related:
  - niyala/sense-mana
  - niyala/mask-resonance
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
