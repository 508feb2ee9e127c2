name: Read
summary: Learns the past of an object or a place by touch.
school: Divination
complexity: 2
time: 5
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
description: You must touch what you read.
tiers:
  weak:
    text: >-
      You get one hazy impression: the main emotion attached to it, the face of its last user, or its purpose.
  standard:
    text: >-
      Over several minutes, you learn of the past few days: who handled it, how it was used, and what they felt.
  strong:
    text: >-
      You learn of the past weeks or months, with its successive owners and major events. You may briefly share those
      people's feelings.
  spectacular:
    text: You learn its whole past since it was made, and risk being at −10% to SP for 1d4 hours.
    dice:
      - dice: 1d4
        kind: duration
        unit: hours
        to: possible penalty
misfire:
  text: >-
    You learn nothing useful, and do not know that you have failed. The object takes on your mood, which other
    diviners can read.
keywords: [psychometry, history, past, investigate, clue, object]
related:
  - aetherfall/foresight
  - aetherfall/attune
  - aetherfall/reveal
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
