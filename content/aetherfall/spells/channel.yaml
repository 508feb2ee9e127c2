name: Channel
summary: Draws on the surrounding magic to regain EP, or turns its flow elsewhere.
school: Ley Weaving
complexity: 3
time: 6
exhaustion: { weak: 4, standard: 8, strong: 12, spectacular: 18 }
tiers:
  weak:
    text: >-
      You regain 1d4 EP, and must keep still and concentrate to do so. There has to be noticeable magic at hand, so
      the spell fails in a Deep Galvanic zone.
    dice:
      - dice: 1d4
        kind: recovery
        to: caster
        caster: true
        condition: Is there noticeable magic here to draw on?
  standard:
    text: >-
      You regain 2d6 EP from a ley line. Or you link two sources that lie close together, or steer a flow towards or
      away from something. It takes several minutes of concentration.
    dice:
      - dice: 2d6
        kind: recovery
        to: caster
        caster: true
        condition: Are you drawing EP from a ley line?
  strong:
    text: >-
      You regain 3d8 EP from a ley line or a wild zone, and each ally who uses the conduit regains 1d4 EP. You can
      steady a zone or unsettle it. The flow is visible.
    dice:
      - dice: 3d8
        kind: recovery
        to: caster
        caster: true
        condition: Are you drawing on a ley line or a wild zone?
      - dice: 1d4
        kind: recovery
        to: each ally
  spectacular:
    text: >-
      You regain 4d10 EP from a major source, and your allies regain 2d6 EP each. You can shift a ley line for a time,
      or make a new node. The spell is conspicuous, and may attract entities.
    dice:
      - dice: 4d10
        kind: recovery
        to: caster
        caster: true
        condition: Are you drawing on a major source of magic?
      - dice: 2d6
        kind: recovery
        to: each ally
misfire:
  text: >-
    You lose 1d6 EP, and the area is a little more magical for 1d4 hours. Close to a ley line, you may also be pulled
    off your feet and take 1d4 damage from the fall.
  dice:
    - dice: 1d6
      kind: loss
      to: caster
      caster: true
    - dice: 1d4
      kind: duration
      unit: hours
      to: area more magical
    - dice: 1d4
      kind: damage
      to: caster, from the fall
      caster: true
      condition: Does a nearby ley line pull you off your feet?
keywords: [restore, recover, exhaustion, energy, ley line, mana]
related:
  - aetherfall/attune
  - aetherfall/surge
  - aetherfall/arc
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
