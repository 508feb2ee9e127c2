name: Pressure
summary: Raises or lowers the pressure within a boundary that you draw.
discipline: kinetic
tier: advanced
description: >-
  You decide how hard air or water presses on a surface. A small difference will hold you to a wall, and a large one
  will fold a car door.
forms:
  - name: Pressure
    effect: >-
      One subject is squeezed from all sides. They move at half speed, cannot speak, and take 1d6 crushing damage each
      second, against which only rigid armour protects.
    cost: 7
    castingTime: 2
    range: 10
    rangePenalty: per-yard
    resistedBy: { trait: HT }
    duration: 5 seconds
    maintenance: 4
    qualities: [constant]
    obvious: true
    damage: 1d6
  - name: Limpet Grip
    effect: >-
      One willing subject's hands and feet cling by suction to glass, metal or smooth concrete. They climb walls and
      ceilings at half their Move, with no roll.
    cost: 3
    castingTime: 2
    range: Touch
    duration: 10 minutes
    maintenance: 1
  - name: Vacuum Cell
    effect: >-
      The air leaves the area. Fires die, engines stall, rotor drones fall and no sound carries. Anyone who fails to
      resist has the breath torn out of them, and loses 1 FP each second until they get out.
    cost: 11
    castingTime: 3
    range: 20
    rangePenalty: speed-range
    resistedBy: { trait: HT }
    duration: 10 seconds
    maintenance: 4
    qualities: [area, constant]
    area: { radius: 2, costPerYard: 3 }
    obvious: true
keywords: [vacuum, suffocate, crush, climb, underwater, gas]
related:
  - niyala/impel
  - niyala/shape-air
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
