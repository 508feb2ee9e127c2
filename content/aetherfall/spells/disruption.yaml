name: Disruption
summary: Breaks objects, structures and magical constructs.
school: Aetheric Manipulation
complexity: 2
time: 4
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
tiers:
  weak:
    text: You break a small object, or undo a Weak ward, barrier or seal.
  standard:
    text: >-
      You break a medium object, or undo Standard magic. Worn gear, such as armour or a shield, takes 2d6 damage.
    dice:
      - dice: 2d6
        kind: object-damage
        to: worn gear
  strong:
    text: >-
      You destroy a large object or part of a structure, or undo Strong magic. Structures and worn gear take 3d8
      damage.
    dice:
      - dice: 3d8
        kind: object-damage
        to: structure or worn gear
  spectacular:
    text: >-
      You bring down major parts of a structure, and can break several objects at once. Or you undo Spectacular magic.
      The spell is audible. The game gives no damage dice for this tier.
misfire:
  text: >-
    The ground close around you cracks and turns unsteady, so that you and nearby allies risk falling. The game names
    no check for this.
keywords: [break, shatter, destroy, demolish, sunder, dispel]
related:
  - aetherfall/force
  - aetherfall/unbind
  - aetherfall/banish
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
