name: Force Cage
summary: Shuts a creature in a cage of force.
lists: [Force]
mana: { text: "3", cost: 3 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
save:
  text: Reflex
  options: [reflex]
duration: { text: 8 hours, seconds: 28800 }
area: { text: Cube (2m), shape: cube, side: 2 }
effects:
  - A cage forms. It holds one Big or Medium creature, two Small or several Tiny.
  - On a failed save, a creature is trapped. On a Partial Success, there is a 50% chance of the same. No effect is
    listed for a success.
  - Escaping takes 6.5 seconds and a STR check against your Arcane Save DR.
modifications:
  - text: +2 per step
    effect: The cage holds a creature one size larger, or two of the size below that.
    mana: 2
    most: 99
keywords: [trap, prison]
related: [iron-and-aether/cage]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
