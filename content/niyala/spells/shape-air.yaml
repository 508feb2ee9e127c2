name: Shape Air
summary: Changes what the air is made of and what it carries.
discipline: matter
tier: basic
description: >-
  You sort the air, keeping some of its parts and turning others away. It is as useful in a smog-bound street as in a
  gassed corridor.
forms:
  - name: Shape Air
    effect: >-
      A bubble of clean air moves with you, and keeps out smoke, gas, spores and smells. It needs some air to work on,
      and so fails under water.
    cost: 3
    castingTime: 2
    range: Self
    duration: 10 minutes
    maintenance: 1
    qualities: [area]
    area: { radius: 2, costPerYard: 1 }
  - name: Smog Bank
    effect: >-
      Grit and damp thicken into a grey wall of fog. Vision and aimed attacks through it are at −3 for each yard, and
      lasers are stopped altogether. A strong wind halves the duration.
    cost: 4
    castingTime: 1
    range: 20
    rangePenalty: speed-range
    duration: 1 minute
    maintenance: 2
    qualities: [area]
    area: { radius: 3, costPerYard: 1 }
    obvious: true
  - name: Stale Air
    effect: >-
      The oxygen in an enclosed area quietly thins. Those who fail to resist are at −2 on all rolls, and doze off
      after 30 seconds unless they are fighting or running. They wake a minute after reaching fresh air.
    cost: 9
    castingTime: 5
    range: 10
    rangePenalty: per-yard
    resistedBy: { trait: HT }
    duration: 1 minute
    maintenance: 4
    qualities: [area, covert]
    area: { radius: 3, costPerYard: 2 }
keywords: [fog, smoke, breathe, gas, filter, conceal, underwater]
related:
  - niyala/pressure
  - niyala/shape-water
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
