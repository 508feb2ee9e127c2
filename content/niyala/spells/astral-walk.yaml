name: Astral Walk
summary: Looses a mind from its body to travel through the Astral.
discipline: spirit
tier: advanced
description: >-
  You send awareness out on a thread while the body stays where it lies. The traveller crosses every yard of the way,
  and can neither carry nor touch anything.
forms:
  - name: Astral Walk
    effect: >-
      You drift unseen at Move 10, through walls, up to a mile from your helpless body. You see people and rooms and
      hear speech, but cannot read screens or print. If the spell ends before you return, you take 2d6 injury and wake
      stunned.
    cost: 10
    castingTime: 60
    range: Self
    duration: 10 minutes
    maintenance: 4
    focus:
      - a silver cord
  - name: Dream Visit
    effect: >-
      You enter the dream of a sleeper whom you know, and the two of you can talk. They remember it clearly on waking.
      A sleeper who welcomes you need not resist.
    cost: 5
    castingTime: 60
    range: Within 100 miles
    resistedBy: { trait: Will }
    duration: 10 minutes
    maintenance: 2
    focus:
      - something that the sleeper gave you
    qualities: [constant]
  - name: Unseat
    effect: >-
      You knock the subject's awareness a yard out of their body, which collapses. They can only watch until the spell
      ends, or until the body is injured.
    cost: 13
    castingTime: 2
    range: Touch
    resistedBy: { trait: Will }
    duration: 10 seconds
    maintenance: 6
    obvious: true
keywords: [astral projection, scout, spy, dream, message, out of body]
related:
  - niyala/astral-sight
  - niyala/spirit-ward
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
