name: Heat Exchange
summary: Moves heat from where it is to where it will do the most good, or harm.
discipline: thermal
tier: advanced
description: >-
  You link two places so that heat flows between them in the direction that you choose, even from the colder to the
  hotter.
forms:
  - name: Heat Exchange
    effect: >-
      The air around the spot that you touch stays at whatever temperature you choose, from that of a freezer to that
      of a sauna. Those inside are safe from the weather, and the displaced heat or cold spills out at the edge.
    cost: 4
    castingTime: 5
    range: Touch
    duration: 1 hour
    maintenance: 2
    qualities: [area]
    area: { radius: 2, costPerYard: 1 }
  - name: Thermal Runaway
    effect: >-
      You turn the waste heat of one machine or implant, no bigger than a car's engine, back into it. It resists with
      its own HT, or its wearer's. Rolls to use it are at −3 at once; after 3 seconds it shuts down, and it cannot
      restart until a minute after the spell ends.
    cost: 7
    castingTime: 2
    range: 20
    rangePenalty: speed-range
    resistedBy: { trait: HT }
    duration: 10 seconds
    maintenance: 3
    qualities: [constant]
  - name: Heat Sink
    effect: >-
      Cast it as you are about to take burning damage. Up to 12 points of that damage pass into the slug instead, and
      you drop it as it melts.
    cost: 3
    castingTime: 1
    range: Self
    duration: Instant
    materials:
      - a copper slug
    qualities: [reactive]
keywords: [overheat, sabotage, machine, fireproof, protect, survival]
related:
  - niyala/draw-heat
  - niyala/arc-current
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
