name: Scaffold
summary: Spins mana into beams, cables and platforms.
discipline: manamatter
tier: basic
description: >-
  You make structures that bear a load. They must be fixed to something solid, and whatever rests on them falls when
  the spell ends.
forms:
  - name: Scaffold
    effect: >-
      You make a bridge, ramp or ladder up to 10 yards long and a yard wide. It bears 1,000 pounds, and has DR 5 and
      20 HP.
    cost: 4
    castingTime: 3
    range: 10
    rangePenalty: per-yard
    duration: 1 minute
    maintenance: 2
    obvious: true
  - name: Tether
    effect: >-
      A cable joins your wrist to a fixed point that you can see. With each Concentrate, it reels in or pays out by up
      to 5 yards, carrying as much as 500 pounds.
    cost: 2
    castingTime: 1
    range: 30
    rangePenalty: speed-range
    duration: 1 minute
    maintenance: 1
    qualities: [controlled]
    obvious: true
  - name: Shackle
    effect: >-
      Bands close around the subject's wrists and ankles, and pin them to the nearest surface. Getting free takes an
      Escape roll at −4, or 15 points of damage to the bands, which have DR 5.
    cost: 6
    castingTime: 2
    range: 10
    rangePenalty: per-yard
    resistedBy: { trait: DX }
    duration: 10 minutes
    maintenance: 2
    obvious: true
keywords: [bridge, ladder, climb, rope, restrain, carry]
related:
  - niyala/hardshell
  - niyala/automaton
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
