name: Fortify
summary: Toughens a body for a time, and offsets the penalties of its wounds.
school: Vivimancy
complexity: 2
time: 4
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
tiers:
  weak:
    text: The target ignores wound penalties for 1d4 rounds, though the injuries remain.
    dice:
      - dice: 1d4
        kind: duration
        unit: rounds
  standard:
    text: >-
      For 10 minutes, the target has +2 natural soak, which adds to armour, and their wound penalties are one band
      lighter.
  strong:
    text: >-
      For up to an hour, the target has +4 natural soak and +10% on BR checks, and their wound penalties are two bands
      lighter. The change is visible.
  spectacular:
    text: >-
      For several hours, the target has +6 natural soak, +20% on BR checks and no wound penalties. The change is very
      visible.
misfire:
  text: The target is paralysed for 1d4 rounds, and can neither move nor act.
  dice:
    - dice: 1d4
      kind: duration
      unit: rounds
      to: target paralysed
keywords: [toughen, buff, soak, armour, pain, strength, protect]
related:
  - aetherfall/shield
  - aetherfall/mend
  - aetherfall/shape-flesh
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
