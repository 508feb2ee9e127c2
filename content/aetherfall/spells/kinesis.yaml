name: Kinesis
summary: Moves objects without touching them.
school: Aetheric Manipulation
complexity: 2
time: 4
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
tiers:
  weak:
    text: You move up to a few pounds, slowly and imprecisely, from as far away as across a room.
  standard:
    text: >-
      For several minutes, you move up to 50 pounds with fair control. You can disarm someone with an opposed check
      against their BR.
  strong:
    text: >-
      You move up to 500 pounds, or several lighter objects, with fine control. Objects that you throw deal 2d6 damage.
    dice:
      - dice: 2d6
        kind: damage
        to: target of a thrown object
  spectacular:
    text: >-
      While you keep concentrating, you move up to several tons, or many objects with precision. A storm of debris
      deals 3d8 damage to everyone in the area.
    dice:
      - dice: 3d8
        kind: damage
        to: everyone in the area
misfire:
  text: >-
    You fall prone and drop what you are holding, and the gear that you carry scatters within arm's length.
keywords: [telekinesis, move, lift, levitate, throw, disarm]
related:
  - aetherfall/force
  - aetherfall/anchor
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
