name: Courage
summary: Gives advantage on saves against being frightened.
lists: [Radiance]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - The target has advantage on saves against being frightened.
modifications:
  - text: "+1"
    effect: Those saves succeed automatically.
    mana: 1
keywords: [fear, bravery]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
