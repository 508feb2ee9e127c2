name: Elemental Manipulation
summary: Calls up or steers an element, as a weapon or as a tool.
school: Aetheric Manipulation
complexity: 2
time: 4
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
description: >-
  The elements are earth, fire, ice, lightning, water and wind. At each tier you either deal damage or put the element
  to practical use.
tiers:
  weak:
    text: >-
      You deal 1d6 damage, or do a small practical task. The effect is on the scale of one person, and lasts a moment.
    dice:
      - dice: 1d6
        kind: damage
        to: target
  standard:
    text: >-
      You deal 2d8 damage, or do a sizeable practical task. The effect is the size of a room, and lasts several
      minutes.
    dice:
      - dice: 2d8
        kind: damage
        to: target
  strong:
    text: >-
      You deal 3d10 damage, or do something large, such as raising an elemental wall, a gale or a tremor. The effect
      is sustained and covers an area, so it can catch several targets.
    dice:
      - dice: 3d10
        kind: damage
        to: one or more targets
  spectacular:
    text: >-
      You deal 4d12 damage, or work on the scale of a storm. The effect covers a building or a street with little
      precision, and strikes friend and foe alike.
    dice:
      - dice: 4d12
        kind: damage
        to: friend and foe alike
misfire:
  text: >-
    An element of the GM's choice strikes you. Fire deals 1d6 damage. Ice puts your PC at −10% for 10 minutes.
    Lightning deals 1d6 damage and stuns you for 1 round. Wind throws you.
  dice:
    - dice: 1d6
      kind: damage
      to: caster
      caster: true
      condition: Did the GM choose fire or lightning?
keywords: [fire, ice, lightning, water, wind, earth, damage, attack, fireball, storm]
related:
  - aetherfall/arc
  - aetherfall/force
  - aetherfall/amplify
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
