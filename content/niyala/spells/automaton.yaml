name: Automaton
summary: Builds a jointed construct that moves at your bidding.
discipline: manamatter
tier: advanced
description: >-
  You give manamatter limbs and a thread of your attention. It has no mind, and freezes in place whenever you are not
  directing it.
forms:
  - name: Automaton
    effect: >-
      You make a figure the size of a person, with ST 16, DX 10, Move 5, DR 5 and 20 HP. Each time you Concentrate, it
      takes one manoeuvre of your choice, provided that you can see it. It fights at skill 12.
    cost: 10
    castingTime: 5
    range: 3
    rangePenalty: per-yard
    duration: 10 minutes
    maintenance: 4
    focus:
      - a jointed figurine
    qualities: [controlled]
    obvious: true
  - name: Glass Moth
    effect: >-
      You make a flier the size of a thumbnail, with Move 4 and 1 HP. While you Concentrate, you steer it and see
      through it, out to 200 yards. Spotting it takes a Vision roll at −6.
    cost: 3
    castingTime: 3
    range: Touch
    duration: 10 minutes
    maintenance: 1
    qualities: [controlled, covert]
  - name: Siege Frame
    effect: >-
      You stand inside a walking frame 3 yards tall, which follows your movements. You have ST 28 and +15 DR, but −2
      DX, and its hands are too coarse for triggers or keys.
    cost: 20
    castingTime: 10
    range: Self
    duration: 1 minute
    maintenance: 8
    focus:
      - a jointed figurine
    obvious: true
keywords: [summon, construct, servant, drone, scout, guard, vehicle]
related:
  - niyala/scaffold
  - niyala/prosthesis
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
