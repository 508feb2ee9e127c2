name: Reshape
summary: Gives an object a new shape, and leaves its substance as it was.
school: Transmutation
complexity: 2
time: 5
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
tiers:
  weak:
    text: You roughly reshape a small, simple object, about a handful in size.
  standard:
    text: You precisely reshape one portable object.
  strong:
    text: >-
      You reshape a large object, or make an opening in a thin wall. The work is precise enough for machine parts.
  spectacular:
    text: >-
      You reshape a small structure or a room, or make a passage through a thick wall. You can build a mechanism out
      of plain metal.
misfire:
  text: >-
    One item that you carry is warped beyond use. The GM chooses the one that you can least afford to lose.
doubt: >-
  The game's design notes give a casting time of 3 counts. The Grimoire and the spell compendium give 5, which we keep.
keywords: [shape, mould, sculpt, craft, wall, passage, tool]
related:
  - aetherfall/fuse
  - aetherfall/alter-property
  - aetherfall/transmute
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
