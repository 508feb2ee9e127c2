name: Alter Property
summary: Changes how a material behaves, such as how hard, flexible or flammable it is.
school: Transmutation
complexity: 2
time: 5
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
tiers:
  weak:
    text: >-
      One property of a small object changes slightly for 1d4 minutes. The change is easy to overlook. A blade dulled
      in this way deals 1 less damage.
    dice:
      - dice: 1d4
        kind: duration
        unit: minutes
  standard:
    text: >-
      One property of a medium object changes markedly for up to an hour. Toughened cloth serves as makeshift armour,
      with +1 soak.
  strong:
    text: >-
      Several properties of one large object, or of several smaller ones, change drastically at once for up to a day.
      Nothing looks any different.
  spectacular:
    text: >-
      For several days, matter can have properties that are physically impossible. The spell can cover as much as the
      structure of a small building, though air can be made solid over only a small area. Anyone who touches the
      material notices.
misfire:
  text: >-
    One item that you are wearing, chosen at random, changes its properties and is unusable for 1d4 hours.
  dice:
    - dice: 1d4
      kind: duration
      unit: hours
      to: item unusable
keywords: [harden, soften, flexible, flammable, material, armour, blunt]
related:
  - aetherfall/reshape
  - aetherfall/transmute
  - aetherfall/enchant
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
