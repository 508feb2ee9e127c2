name: Wither
summary: Harms and enfeebles a living target.
school: Vivimancy
complexity: 3
time: 5
exhaustion: { weak: 4, standard: 8, strong: 12, spectacular: 18 }
description: The target resists with an opposed check against their BR.
tiers:
  weak:
    text: >-
      The target takes 1d4 damage, and their BR rolls are at −10% for 1d4 rounds. Plants that touch them wilt.
    dice:
      - dice: 1d4
        kind: damage
        to: target
      - dice: 1d4
        kind: duration
        unit: rounds
        to: penalty
  standard:
    text: >-
      The target takes 2d6 damage, and their physical rolls are at −10% for 10 minutes. Organic matter nearby ages.
    dice:
      - dice: 2d6
        kind: damage
        to: target
  strong:
    text: >-
      The target takes 3d8 damage, and their physical rolls are at −25% for an hour. Provisions nearby spoil.
    dice:
      - dice: 3d8
        kind: damage
        to: target
  spectacular:
    text: >-
      The target takes 4d10 damage, and their physical rolls are at −50% for several hours. They visibly age for a
      time.
    dice:
      - dice: 4d10
        kind: damage
        to: target
misfire:
  text: You take 1d6 damage, and your physical rolls are at −10% for 1d4 hours.
  dice:
    - dice: 1d6
      kind: damage
      to: caster
      caster: true
    - dice: 1d4
      kind: duration
      unit: hours
      to: penalty
keywords: [damage, attack, weaken, drain, decay, age, debuff]
related:
  - aetherfall/mend
  - aetherfall/bloom
  - aetherfall/force
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
