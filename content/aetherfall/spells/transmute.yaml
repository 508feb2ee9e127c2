name: Transmute
summary: Turns one substance into another.
school: Transmutation
complexity: 4
time: 60
ritual: true
exhaustion: { weak: 6, standard: 10, strong: 16, spectacular: 24 }
tiers:
  weak:
    text: >-
      You turn a handful of simple matter into a similar substance. Experts can spot the flaws, and it changes back
      over 1d4 weeks.
    dice:
      - dice: 1d4
        kind: duration
        unit: weeks
        to: until it changes back
  standard:
    text: >-
      You permanently turn up to about 10 pounds of matter into an unlike substance. The result is real, of good
      quality and fit to sell.
  strong:
    text: >-
      You convert up to about 100 pounds, and can make rare substances, even gold. The result cannot be told from the
      natural thing, and it draws the notice of companies and criminals.
  spectacular:
    text: >-
      You convert huge amounts, such as a whole wall or hundredweights of precious metal, or make substances unknown
      in nature. The result is perfect and permanent, and it draws the notice of the powerful.
misfire:
  text: Of the items that you carry, 1d3 chosen at random turn fragile and useless.
  dice:
    - dice: 1d3
      kind: count
      to: items ruined
doubt: >-
  The game calls the Weak result permanent, yet also says that it changes back; we keep the change back. It gives no
  duration for the Strong result.
keywords: [alchemy, gold, convert, substance, material, wealth]
related:
  - aetherfall/refine
  - aetherfall/alter-property
  - aetherfall/reshape
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
