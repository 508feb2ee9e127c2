name: Surge
summary: Strengthens everyone's magic in an area, and upsets the technology there.
school: Ley Weaving
complexity: 3
time: 6
exhaustion: { weak: 4, standard: 8, strong: 12, spectacular: 18 }
description: The spell helps your enemies as much as your allies.
tiers:
  weak:
    text: For 1d4 minutes, casting targets in a room are at +5%, and technology checks at −5%.
    dice:
      - dice: 1d4
        kind: duration
        unit: minutes
  standard:
    text: >-
      For up to 10 minutes, casting targets across one storey are at +15%, and technology checks at −15%. Guns may
      misfire, though the game gives no figure.
  strong:
    text: >-
      For up to an hour, a building becomes a wild zone. Casting targets are at +25%, and guns, engines and electrics
      fail.
  spectacular:
    text: >-
      For several hours, a city block becomes a full wild zone, and beside a ley line the change may be
      semi-permanent. Casting targets are at +50%, no technology works, and the surroundings mutate. Creatures and
      entities may be lured in.
misfire:
  text: >-
    You take 1d6 damage and lose a further 1d6 EP, and your enchanted gear goes dead for a time. Technology is
    untouched.
  dice:
    - dice: 1d6
      kind: damage
      to: caster
      caster: true
    - dice: 1d6
      kind: loss
      to: caster
      caster: true
keywords: [boost, empower, wild zone, disable technology, guns, buff]
related:
  - aetherfall/dampen
  - aetherfall/channel
  - aetherfall/amplify
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
