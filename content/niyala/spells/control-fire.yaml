name: Control Fire
summary: Shapes, gathers or scatters fire that is already burning.
discipline: thermal
tier: basic
description: >-
  You take hold of existing flame and tell it where to go. The spell makes no fire of its own, but it can also make an
  area readier or slower to catch light.
forms:
  - name: Control Fire
    effect: >-
      With each Concentrate, you move the flames in the area up to 3 yards, shape them into a wall or a ring, or open
      a safe path through them. Anyone you drive them over takes 1d6 burning damage unless they dodge. Flame that is
      taken off its fuel dies at the end of your next turn.
    cost: 3
    castingTime: 1
    range: 20
    rangePenalty: speed-range
    duration: 1 minute
    maintenance: 1
    qualities: [area, controlled]
    area: { radius: 2, costPerYard: 1 }
    obvious: true
    damage: 1d6
  - name: Gather Flame
    effect: >-
      You pull a fire within 2 yards, the size of a campfire or larger, into a white-hot bead, and put out up to a
      square yard of it in doing so. Thrown or fired, the bead deals 3d6 burning damage.
    cost: 3
    castingTime: 1
    range: 30
    rangePenalty: speed-range
    duration: 1 minute
    qualities: [missile]
    obvious: true
    damage: 3d6
  - name: Scatter Flame
    effect: >-
      Every ordinary fire in the area bursts into harmless sparks and goes out, including any on a person. Fuel that
      makes its own oxygen, such as a flare or a ruptured battery, relights after 1d6 seconds.
    cost: 2
    castingTime: 1
    range: 20
    rangePenalty: speed-range
    duration: Instant
    qualities: [area]
    area: { radius: 3, costPerYard: 1 }
    obvious: true
  - name: Firebreak
    effect: >-
      Nothing in the area catches light from anything cooler than a blowtorch, and burning damage there is halved. You
      may cast it the other way instead, so that a single point of burning damage sets cloth, paper or fuel alight.
    cost: 5
    castingTime: 3
    range: 10
    rangePenalty: per-yard
    duration: 10 minutes
    maintenance: 2
    qualities: [area]
    area: { radius: 3, costPerYard: 1 }
doubt: >-
  The game gives this spell's name and what it can do with fire. Its forms, its figures and its place in Thermal are
  ours.
keywords: [fire, flame, extinguish, ignite, firefighting]
related:
  - niyala/kindle
  - niyala/draw-heat
basis: stand-in
source:
  title: Written for Grimoire, from an example in Niyala's Spellcasting rules
licence: game-facts
