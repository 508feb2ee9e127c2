name: Anchor
summary: Holds something fast against being moved or changed.
school: Warding
complexity: 2
time: 3
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
description: An unwilling creature resists with an opposed check.
tiers:
  weak:
    text: >-
      For 1d4 minutes, one person or object has +20% to resist being moved, whether by magic or by other means.
    dice:
      - dice: 1d4
        kind: duration
        unit: minutes
  standard:
    text: >-
      For 10 minutes, no magic of Standard tier or lower can move the target, and bodily force must be beyond
      extraordinary to do so. Or you keep a failing magical effect going for that time.
  strong:
    text: >-
      For up to an hour, a person, an object or a small area resists transformation, transmutation and any change
      imposed on it. Or you steady a small unstable zone for that time.
  spectacular:
    text: Only Spectacular magic can move or change the target. Or you steady a large zone for days.
misfire:
  text: You are stuck where you stand for 1d4 rounds, though you can still act, attack and cast.
  dice:
    - dice: 1d4
      kind: duration
      unit: rounds
      to: caster cannot move
keywords: [hold, immobilise, stabilise, resist, steady, protect]
related:
  - aetherfall/seal
  - aetherfall/shield
  - aetherfall/kinesis
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
