name: Arrest Motion
summary: Robs moving things of their speed.
discipline: kinetic
tier: basic
description: >-
  You bleed motion away into nothing. The faster something is going, the more there is for the spell to grip, so it
  catches a bullet more easily than a knife.
forms:
  - name: Arrest Motion
    effect: >-
      One moving object of up to 2 tons loses 20 yards a second of its speed, which stops most cars in city traffic.
      Anyone aboard slows with it, unhurt.
    cost: 8
    castingTime: 2
    range: 30
    rangePenalty: speed-range
    duration: Instant
    obvious: true
  - name: Dead Stop
    effect: >-
      Cast it in place of an Active Defence against a ranged attack that you know is coming. Up to three bullets or
      other solid missiles from that attack halt an inch from you and drop. It does nothing against beams or blasts.
    cost: 4
    castingTime: 1
    range: Self
    duration: Instant
    qualities: [reactive]
    obvious: true
  - name: Soft Landing
    effect: >-
      Cast it as someone falls. That subject, with all that they carry, drops no faster than 3 yards a second and
      lands without harm.
    cost: 2
    castingTime: 1
    range: 20
    rangePenalty: speed-range
    duration: 10 seconds
    maintenance: 1
    qualities: [reactive]
  - name: Drag Field
    effect: >-
      The air around you turns as thick as syrup to anything fast. Solid missiles that cross it, inwards or outwards,
      deal half damage, and nobody inside can move more than 2 yards a second.
    cost: 9
    castingTime: 2
    range: Self
    duration: 10 seconds
    maintenance: 3
    qualities: [area, constant]
    area: { radius: 2, costPerYard: 2 }
    obvious: true
keywords: [defence, bullets, protect, fall, stop, vehicle]
related:
  - niyala/impel
  - niyala/hardshell
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
