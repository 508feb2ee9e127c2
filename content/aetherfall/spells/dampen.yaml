name: Dampen
summary: Weakens or shuts down magic across an area.
school: Ley Weaving
complexity: 3
time: 6
exhaustion: { weak: 4, standard: 8, strong: 12, spectacular: 18 }
description: Against magic that someone else has running, the spell takes an opposed check.
tiers:
  weak:
    text: >-
      For 1d4 minutes, running spells within arm's length are 10% less effective. The change is hard to notice.
    dice:
      - dice: 1d4
        kind: duration
        unit: minutes
  standard:
    text: >-
      For up to 10 minutes, casting targets in a room are at −15%. Running effects there are weaker, and magical
      creatures are sluggish.
  strong:
    text: >-
      For up to an hour, casting targets across one storey are at −25%. Running Weak spells end, and magic items stop
      working for that time.
  spectacular:
    text: >-
      For several hours, a building or city block acts as a Deep Galvanic zone. Casting targets are at −50%, all
      running magic ends, and magical creatures are barred from it.
misfire:
  text: >-
    The spell is reversed. For 1d4 minutes, magic in the area is 10% more effective, and its chance of backlash is at
    +10%.
  dice:
    - dice: 1d4
      kind: duration
      unit: minutes
keywords: [antimagic, suppress, weaken, nullify, counterspell]
related:
  - aetherfall/surge
  - aetherfall/banish
  - aetherfall/sever
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
