name: Shape Earth
summary: Makes soil, stone and concrete flow like wet clay.
discipline: matter
tier: basic
description: >-
  You soften mineral matter and move it, and it sets in its new shape when you let go. Pipes, cables and reinforcing
  bars stay where they were.
forms:
  - name: Shape Earth
    effect: >-
      With each Concentrate, you move a cubic yard of soil, or a cubic foot of stone or concrete, by up to a yard and
      into any rough shape. A crawlway through a foot-thick wall takes four such moves.
    cost: 4
    castingTime: 2
    range: 5
    rangePenalty: per-yard
    duration: 1 minute
    maintenance: 2
    qualities: [controlled]
    obvious: true
  - name: Barricade
    effect: >-
      The pavement heaves up into a wall 3 yards long and chest high, with DR 12 and 40 HP a yard. It leaves a shallow
      trench on the side that you choose, and stays until someone breaks it up.
    cost: 6
    castingTime: 1
    range: 10
    rangePenalty: per-yard
    duration: Instant
    obvious: true
  - name: Mire
    effect: >-
      The ground turns to slurry for a moment and sets again. Anyone who fails to resist is caught by the ankles until
      they make a ST − 4 roll, which they may try each turn, or are chipped out. Wheels are held fast.
    cost: 7
    castingTime: 2
    range: 20
    rangePenalty: speed-range
    resistedBy: { trait: DX }
    duration: Instant
    qualities: [area]
    area: { radius: 2, costPerYard: 2 }
    obvious: true
keywords: [concrete, stone, wall, tunnel, cover, trap]
related:
  - niyala/unmake
  - niyala/reknit
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
