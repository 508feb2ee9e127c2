name: Continual Flame
summary: Keeps a flame burning indefinitely without fuel.
lists: [Fire]
mana: { text: "1", cost: 1 }
time: { text: 2.5s, seconds: 2.5 }
range: { text: 4m, metres: 4 }
area: { text: Single Tiny Flammable Object, shape: targets }
effects:
  - The target's flame burns indefinitely, and needs no fuel.
  - Arcane dousing ends it, such as casting this spell again or a spell that puts out flames.
doubt: The spell does not say whether it lights the object or only sustains an existing flame.
keywords: [fire, light, torch]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
