name: Bend Light
summary: Leads light along a curve.
discipline: photonic
tier: advanced
description: >-
  You choose the path that light takes, around a body or around a corner. Sound, scent and footprints are unaffected.
forms:
  - name: Bend Light
    effect: >-
      One subject and their gear are invisible to eyes and ordinary cameras. In rain or smoke, or when they move
      faster than a walk, they show as a ripple that can be attacked at −4.
    cost: 8
    castingTime: 3
    range: Touch
    duration: 1 minute
    maintenance: 4
  - name: Blind Spot
    effect: >-
      From outside, the area around the spot that you touch looks empty, whoever or whatever is in it. Those inside
      see out dimly, at −2 to Vision.
    cost: 10
    castingTime: 10
    range: Touch
    duration: 10 minutes
    maintenance: 4
    focus:
      - a glass prism
    qualities: [area, covert]
    area: { radius: 2, costPerYard: 2 }
  - name: Periscope
    effect: >-
      You see from a point in range, with up to tenfold magnification. Light must have an open path from there to you,
      though it may turn any number of corners and pass under a door.
    cost: 2
    castingTime: 2
    range: 50
    rangePenalty: speed-range
    duration: 1 minute
    maintenance: 1
    qualities: [constant]
keywords: [invisible, invisibility, stealth, cloak, scout, laser, telescope]
related:
  - niyala/hologram
  - niyala/slip-notice
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
