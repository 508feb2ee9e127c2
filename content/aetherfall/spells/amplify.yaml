name: Amplify
summary: Strengthens a blow, a sound, a fire or any other force that is already at work.
school: Aetheric Manipulation
complexity: 1
time: 2
exhaustion: { weak: 2, standard: 4, strong: 6, spectacular: 10 }
description: The spell needs an existing force to work on. It creates none of its own.
tiers:
  weak:
    text: >-
      An ally's next attack deals 1d4 extra damage. Or one force gets a slight boost, enough to carry a shout through
      a building.
    dice:
      - dice: 1d4
        kind: bonus-damage
        to: ally's next attack
  standard:
    text: >-
      One attack deals 2d6 extra damage. Or you double the force of an impact, or make a gunshot so loud that those
      nearby are stunned for 1 round.
    dice:
      - dice: 2d6
        kind: bonus-damage
        to: one attack
  strong:
    text: >-
      One attack deals 3d6 extra damage. Or you double the radius of a blast, or carry a sound across a whole
      district. You may boost several instances of the same force.
    dice:
      - dice: 3d6
        kind: bonus-damage
        to: one attack
  spectacular:
    text: >-
      One attack deals 4d8 extra damage. Or a force grows to an extreme: a grenade has the strength of a demolition
      charge, a whisper is heard across a city block, or an engine runs past its safe speed.
    dice:
      - dice: 4d8
        kind: bonus-damage
        to: one attack
misfire:
  text: The next impact on your body, however trivial, deals you 1d6 damage.
  dice:
    - dice: 1d6
      kind: damage
      to: caster, at the next impact
keywords: [boost, buff, damage, attack, loud, sound, explosion, fire]
related:
  - aetherfall/force
  - aetherfall/arc
  - aetherfall/surge
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
