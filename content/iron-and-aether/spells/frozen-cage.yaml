name: Frozen Cage
summary: Shuts a creature in a cage of ice.
lists: [Frost]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
damage:
  text: Freeze
  types: [freeze]
  dice: 1d8
  reducedBy: natural-armor
  sustained: true
  lands: later
save:
  text: Reflex
  options: [reflex]
duration: { text: 8 hours, seconds: 28800 }
area: { text: Cube (2m), shape: cube, side: 2 }
effects:
  - A cage of ice forms. It holds one Big or Medium creature, two Small or several Tiny.
  - On a failed save, a creature is trapped. On a Partial Success, there is a 50% chance of the same. No effect is
    listed for a success.
  - Touching the bars deals 1d8 freeze damage (plus your spellcasting ability), which only Natural Armor reduces.
  - Each side has 10 Armor and 20 Health.
modifications:
  - text: "+1"
    effect: Each side has 15 Armor and 30 Health.
    mana: 1
  - text: +2 per step
    effect: The cage holds a creature one size larger.
    mana: 2
    most: 99
keywords: [ice, trap, prison]
related: [iron-and-aether/cage]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
