name: Arc
summary: Sends energy down a new path or into the ground, even the energy of an incoming spell.
school: Aetheric Manipulation
complexity: 2
time: 4
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
tiers:
  weak:
    text: You reroute or ground a tiny source of energy, or safely bleed off a minor magical overload.
  standard:
    text: >-
      You turn aside an incoming energy spell of Weak or Standard tier, which takes a readied action and an opposed
      check against its caster. Or you ground electrical equipment, or send the heat of a fire at a distant target for
      2d6 damage.
    dice:
      - dice: 2d6
        kind: damage
        to: target
  strong:
    text: >-
      You turn aside a Strong spell. Or you send lightning through up to three targets for 2d8 damage each, or make an
      area intensely cold or hot.
    dice:
      - dice: 2d8
        kind: damage
        to: each of up to three targets
  spectacular:
    text: >-
      You turn aside a Spectacular spell. Or you set a standing arc between points, which deals 3d10 damage to
      whatever crosses it. Or you empty or divert a major source of energy, even a ley node.
    dice:
      - dice: 3d10
        kind: damage
        to: whatever crosses the arc
misfire:
  text: You take 1d8 damage, and nearby metal is pulled towards you for 1d4 minutes.
  dice:
    - dice: 1d8
      kind: damage
      to: caster
      caster: true
    - dice: 1d4
      kind: duration
      unit: minutes
      to: metal attracted
keywords: [lightning, electricity, redirect, deflect, counterspell, heat, cold, damage]
related:
  - aetherfall/elemental-manipulation
  - aetherfall/amplify
  - aetherfall/channel
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
