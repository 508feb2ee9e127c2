name: Portal
summary: Opens a doorway between two places on your plane.
lists: [Common]
mana: { text: "50", cost: 50 }
time: { text: 15s, seconds: 15 }
range: { text: 5m, metres: 5 }
duration: { text: 1 minute, seconds: 60 }
effects:
  - A portal links two places on the plane you are on.
  - The opening is flat and 1 to 3 m across, with any shape and facing. It has a front and a back, and can be seen
    through from both ends.
  - Creatures, gear and objects pass through it, but loose liquid and gas do not.
  - "Whether it opens on target depends on how well you know the destination: roll on the Portal familiarity table."
procedure: portal
keywords: [travel, teleport, gate]
related:
  - iron-and-aether/teleport
  - iron-and-aether/adjacent-gate
  - iron-and-aether/elemental-gate
  - iron-and-aether/interplanar-gate
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
