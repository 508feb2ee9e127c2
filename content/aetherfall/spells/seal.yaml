name: Seal
summary: Shuts a door, a container, a wound or a portal by magic.
school: Warding
complexity: 2
time: 5
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
description: The seal holds for its tier's duration, unless someone deliberately undoes it.
tiers:
  weak:
    text: >-
      For hours, you seal one simple closure, or a shallow wound, which stops bleeding but does not heal. Forcing the
      seal takes the strength of BR +2.
  standard:
    text: >-
      For days, you seal a door or every exit from a room, or make a container leakproof. Forcing the seal takes
      equipment or great strength, and Unbind needs an opposed check.
  strong:
    text: >-
      For weeks, you seal a vault, a breach in a wall, a portal or a rift, and its edges glow. Only siege gear, or a
      Strong Unbind or Disruption, will open it.
  spectacular:
    text: >-
      For months or years, you seal a whole building or make an artifact undetectable; or you shut a portal for good.
      The seal is visible and nothing crosses it. Only Spectacular magic or extreme force will open it.
misfire:
  text: Your own packs, holsters and pockets lock shut for 1d4 hours, or until an Unbind opens them.
  dice:
    - dice: 1d4
      kind: duration
      unit: hours
      to: gear shut
keywords: [lock, close, door, container, portal, bleeding, ward]
related:
  - aetherfall/unbind
  - aetherfall/anchor
  - aetherfall/barrier
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
