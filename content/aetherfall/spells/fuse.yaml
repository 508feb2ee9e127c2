name: Fuse
summary: Bonds things into one piece, or parts them cleanly.
school: Transmutation
complexity: 2
time: 5
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
description: The spell can be cast in reverse, to separate instead of join.
tiers:
  weak:
    text: >-
      You join two small objects or mend a clean break, and the joint is only as strong as the weaker material. In
      reverse, you part a small joint.
  standard:
    text: >-
      You join unlike materials more strongly than a weld would, and can seal a door shut. In reverse, you part
      complex joints or dismantle a mechanism.
  strong:
    text: >-
      You join large objects, or make many joints at once. You can close a breach in a wall for good, or join living
      matter to lifeless.
  spectacular:
    text: >-
      You join things of any size and make impossible composites, with control fine enough for prosthetic surgery. In
      reverse, you take any object completely apart.
misfire:
  text: >-
    Your hands bond to what they are holding, or to each other. Only someone else's Unbind, or a Strong Fuse cast in
    reverse, will free them.
keywords: [repair, weld, join, bond, separate, dismantle]
related:
  - aetherfall/reshape
  - aetherfall/seal
  - aetherfall/unbind
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
