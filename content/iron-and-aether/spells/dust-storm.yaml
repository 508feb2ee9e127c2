name: Dust Storm
summary: A movable storm of dust blinds creatures and reveals the invisible.
lists: [Air]
mana: { text: "1", cost: 1 }
time: { text: 2s, seconds: 2 }
range: { text: 15m, metres: 15 }
duration: { text: 1 minute, seconds: 60 }
area: { text: Sphere (10m), shape: sphere, diameter: 10 }
effects:
  - The storm reveals invisible creatures.
  - A creature with uncovered eyes is blinded until it has left the area and spent 3.5 seconds clearing them. One with
    covered eyes has disadvantage on Perception while inside.
  - You can shift the storm's centre at 3 m/s, keeping it within 30 m.
doubt: The spell is cast at up to 15 m, yet the storm may be moved out to 30 m. Both figures are as printed.
keywords: [blind, reveal invisible, sand]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
