name: Sever
summary: Takes away another caster's magic for a time.
school: Ley Weaving
complexity: 4
time: 8
exhaustion: { weak: 6, standard: 10, strong: 16, spectacular: 24 }
description: The spell always takes an opposed check against the victim's casting target.
tiers:
  weak:
    text: >-
      If the victim is in the middle of a spell, they must make a concentration check at −20%. Their casting is at
      −10% for 1d4 rounds.
    dice:
      - dice: 1d4
        kind: duration
        unit: rounds
        to: casting penalty
  standard:
    text: The victim cannot cast for 1d4 minutes, and the spells that they maintain die away.
    dice:
      - dice: 1d4
        kind: duration
        unit: minutes
        to: target cannot cast
  strong:
    text: The victim cannot cast for 1d4 hours, and cannot sense magic. All the effects that they sustain end.
    dice:
      - dice: 1d4
        kind: duration
        unit: hours
        to: target cannot cast
  spectacular:
    text: >-
      The victim cannot cast for 1d4 days, and the magic items that they carry are unattuned for just as long. Casters
      nearby notice.
    dice:
      - dice: 1d4
        kind: duration
        unit: days
        to: target cannot cast
misfire:
  text: >-
    The spell strikes you instead. You take 1d4 damage, your running effects end, and you cannot cast for 1d4 hours.
  dice:
    - dice: 1d4
      kind: duration
      unit: hours
      to: caster cannot cast
    - dice: 1d4
      kind: damage
      to: caster
      caster: true
keywords: [counterspell, silence, antimagic, block casting, interrupt]
related:
  - aetherfall/dampen
  - aetherfall/banish
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
