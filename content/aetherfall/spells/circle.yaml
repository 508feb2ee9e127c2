name: Circle
summary: Marks out an area that protects, confines, calms or raises an alarm.
school: Warding
complexity: 3
time: 30
ritual: true
exhaustion: { weak: 4, standard: 8, strong: 12, spectacular: 18 }
description: "You choose the circle's properties from four: alarm, sanctuary, containment and protection."
tiers:
  weak:
    text: >-
      You must draw the circle, which has a radius of an arm's length and lasts 1 hour. It has one property: an alarm
      that tells you when it is crossed, a mildly calming sanctuary, or a weak containment that works in both
      directions.
  standard:
    text: >-
      A circle the size of a room, with a glowing edge, has up to two properties and lasts up to a day. Magical
      creatures need an opposed check to cross it, and those who sleep inside regain an extra 1d4 EP.
    dice:
      - dice: 1d4
        kind: recovery
        to: extra, for those who sleep inside
  strong:
    text: >-
      A circle around a camp or one storey of a building has up to three properties and lasts up to a week. It can
      imprison an entity, and its occupants have +10% against magic.
  spectacular:
    text: >-
      A permanent circle around a whole building has all four properties, and needs rare materials. It keeps out
      entities and dark magic, and casters sense it from afar. Those inside recover faster, though the game gives no
      figure.
misfire:
  text: >-
    The circle works in reverse, and not obviously so. Protection gives +10% to magic aimed at the occupants, and an
    alarm blocks your own magical warnings.
keywords: [ward, protect, alarm, sanctuary, contain, imprison, camp]
related:
  - aetherfall/barrier
  - aetherfall/seal
  - aetherfall/banish
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
