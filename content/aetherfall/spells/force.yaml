name: Force
summary: Strikes with an unseen, blunt impact that shoves, drags or crushes.
school: Aetheric Manipulation
complexity: 1
time: 2
exhaustion: { weak: 2, standard: 4, strong: 6, spectacular: 10 }
tiers:
  weak:
    text: The target takes 1d4 damage, and staggers or is pushed back a step.
    dice:
      - dice: 1d4
        kind: damage
        to: target
  standard:
    text: The target takes 2d6 damage and is thrown several feet, which may knock them down.
    dice:
      - dice: 2d6
        kind: damage
        to: target
  strong:
    text: >-
      The target takes 3d8 damage and is thrown the width of a room. The blow breaks doors, and may catch a small,
      tight group.
    dice:
      - dice: 3d8
        kind: damage
        to: target or small group
  spectacular:
    text: Several targets take 4d10 damage and are thrown. The blow can bring down walls or a small building.
    dice:
      - dice: 4d10
        kind: damage
        to: several targets
misfire:
  text: You take 1d6 damage and are thrown backwards. Allies close to you may be hit as well.
  dice:
    - dice: 1d6
      kind: damage
      to: caster
      caster: true
keywords: [damage, attack, push, shove, knockback, crush, blast]
related:
  - aetherfall/kinesis
  - aetherfall/amplify
  - aetherfall/disruption
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
