name: Barrier
summary: Raises a wall or dome of energy as an obstacle.
school: Aetheric Manipulation
complexity: 2
time: 4
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
description: >-
  The barrier stops mundane and magical attacks alike. It is placed in the surroundings, not on a person.
tiers:
  weak:
    text: >-
      A barrier the size of a doorway blocks missiles and slows anyone who crosses it. It lasts 1 minute, and takes 8
      points of concentrated damage to break.
  standard:
    text: >-
      A faintly visible wall, up to 10 feet wide, lets nothing physical through. It lasts 10 minutes, and takes 20
      damage to break.
  strong:
    text: >-
      A dome or wall covers a small room or a corridor, and you choose who may cross it. It lasts up to an hour, and
      takes 40 damage to break.
  spectacular:
    text: >-
      A plainly visible barrier covers a building, a street or a camp. It lasts several hours, and takes 80 or more
      damage to break.
misfire:
  text: The barrier cages you for 1d4 rounds. You cannot move or act, but nothing outside can harm you.
  dice:
    - dice: 1d4
      kind: duration
      unit: rounds
      to: caster caged
keywords: [wall, dome, block, cover, protect, defence, force field]
related:
  - aetherfall/shield
  - aetherfall/circle
  - aetherfall/seal
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
