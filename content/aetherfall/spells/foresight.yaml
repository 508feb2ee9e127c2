name: Foresight
summary: Shows the likely future, which can still be changed.
school: Divination
complexity: 3
time: 6
exhaustion: { weak: 4, standard: 8, strong: 12, spectacular: 18 }
description: Nothing that the spell shows is ever certain.
tiers:
  weak:
    text: >-
      You get a warning, with no detail, just before danger comes. You are not surprised, and your next defensive roll
      is at +10%.
  standard:
    text: You see several seconds of a probable event, up to an hour ahead.
  strong:
    text: >-
      You get a detailed view, lasting a minute or longer, of events up to a day ahead. You can test the outcome of
      one act that you plan.
  spectacular:
    text: >-
      You see several branching futures, up to a week ahead, and your questions are answered in symbols. Afterwards
      your AW may be at −10% for 1d4 hours.
    dice:
      - dice: 1d4
        kind: duration
        unit: hours
        to: possible penalty
misfire:
  text: The GM gives you a believable false vision, which you trust until events prove it wrong.
keywords: [future, predict, prophecy, vision, danger, warning]
related:
  - aetherfall/scry
  - aetherfall/read
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
