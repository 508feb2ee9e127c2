name: Burning Cell
summary: Shuts a creature in a cage of flame.
lists: [Fire]
mana: { text: "7", cost: 7 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
damage:
  text: Burn
  types: [burn]
  dice: 1d8
  reducedBy: nothing
  sustained: true
  lands: later
save:
  text: Reflex
  options: [reflex]
duration: { text: 8 hours, seconds: 28800 }
area: { text: Cube (2m), shape: cube, side: 2 }
effects:
  - A cage of flame forms. It holds one Big or Medium creature, two Small or several Tiny.
  - On a failed save, a creature is trapped. On a Partial Success, there is a 50% chance of the same. No effect is
    listed for a success.
  - Touching the bars deals 1d8 burn damage (plus your spellcasting ability), as final damage.
modifications:
  - text: +2 per step
    effect: The cage holds a creature one size larger.
    mana: 2
    most: 99
keywords: [fire, trap, prison]
related: [iron-and-aether/cage]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
