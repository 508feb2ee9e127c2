name: Cage
summary: Shuts a creature in a cage of any material.
lists: [Earth]
mana: { text: 2/3/4, cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
save:
  text: Reflex
  options: [reflex]
duration: { text: 8 hours, seconds: 28800 }
area: { text: Cube (2m), shape: cube, side: 2 }
effects:
  - A cage forms, of any material you choose. It holds one Big or Medium creature, two Small or several Tiny.
  - On a failed save, a creature is trapped. On a Partial Success, there is a 50% chance of the same. No effect is
    listed for a success.
  - For 2 Mana, each side has 5 Armor and 15 Health. More Mana makes it stronger.
modifications:
  - text: 3 total
    effect: Each side has 10 Armor and 20 Health.
    mana: 3
    pricing: total
  - text: 4 total
    effect: Each side has 15 Armor and 30 Health.
    mana: 4
    pricing: total
  - text: +2 per step
    effect: The cube grows by 2 m, and holds a creature one size larger.
    mana: 2
    most: 99
    addsMetres: 2
keywords: [trap, prison]
related:
  - iron-and-aether/burning-cell
  - iron-and-aether/force-cage
  - iron-and-aether/frozen-cage
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
