name: Shed Light
summary: Makes light, or swallows it.
discipline: photonic
tier: basic
description: You set how bright a place is, in any colour, with no lamp and no heat.
forms:
  - name: Shed Light
    effect: One object glows as softly as a candle or as brightly as a street lamp, as you choose when you cast.
    cost: 1
    castingTime: 1
    range: Touch
    duration: 1 hour
    maintenance: 1
    obvious: true
  - name: Flashbulb
    effect: >-
      Everyone in the area who has their eyes open and fails to resist is blind for 1d6 seconds. Cameras white out for
      as long. Anti-glare lenses give +5 to resist, and allies who are warned can look away.
    cost: 4
    castingTime: 1
    range: 20
    rangePenalty: speed-range
    resistedBy: { trait: HT }
    duration: Instant
    qualities: [area]
    area: { radius: 3, costPerYard: 1 }
    obvious: true
  - name: Lightless
    effect: The area is utterly dark, to lamps and night-vision gear alike. Thermal sight and sonar still work.
    cost: 5
    castingTime: 2
    range: 20
    rangePenalty: speed-range
    duration: 1 minute
    maintenance: 2
    qualities: [area]
    area: { radius: 3, costPerYard: 1 }
    obvious: true
keywords: [light, darkness, blind, flash, torch, mark]
related:
  - niyala/bend-light
  - niyala/coherent-beam
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
