name: Shape Flesh
summary: Remodels a living body for a time, to change how it looks or what it can do.
school: Vivimancy
complexity: 4
time: 30
ritual: true
exhaustion: { weak: 6, standard: 10, strong: 16, spectacular: 24 }
description: An unwilling target resists with an opposed check against their BR.
tiers:
  weak:
    text: You make a small change, to looks alone, that lasts 1d4 hours.
    dice:
      - dice: 1d4
        kind: duration
        unit: hours
  standard:
    text: >-
      You make a painful change that lasts up to a day. It might be a new face that serves as a basic disguise, claws
      that add 1d4 to unarmed damage, night vision that gives +10% to AW in the dark, or webbing that helps with
      swimming, for which the game gives no figure.
    dice:
      - dice: 1d4
        kind: bonus-damage
        to: unarmed attacks with claws
  strong:
    text: >-
      You make a very painful, disorienting change that lasts up to a week. It might be a flawless disguise, gills, +3
      natural soak, a longer reach or BR +1.
  spectacular:
    text: >-
      For up to a month, the target has a whole new type of body, wings that can only glide, or several adaptations
      together. They risk distress over who they are, and addiction if the spell is repeated.
misfire:
  text: You gain a visible deformity, and your SP is at −10%, for 1d4 days.
  dice:
    - dice: 1d4
      kind: duration
      unit: days
      to: penalty
keywords: [disguise, shapeshift, transform, claws, gills, wings, night vision]
related:
  - aetherfall/enlarge-reduce
  - aetherfall/fortify
  - aetherfall/mend
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
