name: Enlarge/Reduce
summary: Makes a creature or an object larger or smaller for a time.
school: Transmutation
complexity: 3
time: 6
exhaustion: { weak: 4, standard: 8, strong: 12, spectacular: 18 }
description: An unwilling creature resists with an opposed check against its BR.
tiers:
  weak:
    text: The target's size changes by about 25% for 1d4 minutes, which is slightly uncomfortable.
    dice:
      - dice: 1d4
        kind: duration
        unit: minutes
  standard:
    text: >-
      The target's size changes painfully by about 50%, for up to 10 minutes. Grown to 7 or 8 feet, they have BR +1
      and PC −1. Shrunk to 3 feet, they have PC +1 and BR −1.
  strong:
    text: >-
      The target doubles or halves in size for up to an hour, which is very painful and disorienting. Grown to 10 feet
      or more, they have BR +2 and PC −2. Shrunk to 1 or 2 feet, they have PC +2 and BR −2.
  spectacular:
    text: >-
      The target triples in size, or falls to a quarter of it, for several hours. Grown to 15 feet or more, they can
      lift vehicles and have BR +3 and PC −3. Shrunk to inches, they have PC +3 and BR −3. A living target risks 1d4
      damage.
    dice:
      - dice: 1d4
        kind: damage
        to: a living target, if harmed
misfire:
  text: Parts of your own body change size unevenly, and your physical rolls are at −10% for 1d4 hours.
  dice:
    - dice: 1d4
      kind: duration
      unit: hours
      to: penalty
keywords: [grow, shrink, size, giant, tiny, strength]
related:
  - aetherfall/shape-flesh
  - aetherfall/reshape
  - aetherfall/fortify
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
