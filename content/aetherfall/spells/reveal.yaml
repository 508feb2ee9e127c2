name: Reveal
summary: Shows what is invisible, concealed, disguised or buried.
school: Divination
complexity: 2
time: 4
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
tiers:
  weak:
    text: For an instant, you see one hidden thing within arm's length.
  standard:
    text: For several minutes, you see the concealed objects, doors and creatures in a room.
  strong:
    text: >-
      For up to an hour, you see what is concealed throughout a large building. Your sight also passes through thin
      walls, into the ground and past magical disguises.
  spectacular:
    text: >-
      For several hours, you see through any solid across a city block. Unless you are concentrating, every action is
      at −10%.
misfire:
  text: The GM adds 1d3 convincing false finds, which are exposed only when someone interacts with them.
  dice:
    - dice: 1d3
      kind: count
      to: false finds
doubt: >-
  The game's design notes give a casting time of 3 counts. The Grimoire and the spell compendium give 4, which we keep.
keywords: [see invisible, hidden, secret doors, disguise, search, see through walls]
related:
  - aetherfall/detect
  - aetherfall/sense-life
  - aetherfall/scry
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
