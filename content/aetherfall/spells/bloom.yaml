name: Bloom
summary: Hastens the growth of plants and the body's own healing.
school: Vivimancy
complexity: 2
time: 4
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
tiers:
  weak:
    text: >-
      Plants grow over a small patch in a matter of minutes. Or a wound scars over, though no HP are restored.
  standard:
    text: >-
      Within minutes there is enough growth to make a small tree or cover a wall, and it carries on for hours. Or the
      target regains an extra 1d4 HP at their next rest.
    dice:
      - dice: 1d4
        kind: healing
        to: extra, at the next rest
  strong:
    text: >-
      The growth can block a path, give concealment or shelter, or be climbed. The target regains an extra 2d6 HP at
      their next rest.
    dice:
      - dice: 2d6
        kind: healing
        to: extra, at the next rest
  spectacular:
    text: >-
      The growth fills a plot of land, covers a small building, or forms a wall as strong as a fortification, and it
      attracts animals. The target regains an extra 3d8 HP at their next rest.
    dice:
      - dice: 3d8
        kind: healing
        to: extra, at the next rest
misfire:
  text: The plants lash out, dealing 1d4 damage to you and to everyone within arm's length.
  dice:
    - dice: 1d4
      kind: damage
      to: caster and all within arm's length
      caster: true
keywords: [plants, grow, vines, heal, rest, shelter, nature]
related:
  - aetherfall/mend
  - aetherfall/wither
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
