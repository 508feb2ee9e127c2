name: Dome
summary: Raises a solid dome of any material.
lists: [Earth]
mana: { text: 3/4/5, cost: 3 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 10m, metres: 10 }
area: { text: Semi-Sphere (3m), shape: semi-sphere, diameter: 3 }
effects:
  - A solid dome forms, of any material you choose. It has no floor.
  - You can open or seal an entrance at will.
  - For 3 Mana it has 10 Armor and 15 Health. More Mana makes it stronger.
modifications:
  - text: 4 total
    effect: The dome has 15 Armor and 30 Health.
    mana: 4
    pricing: total
  - text: 5 total
    effect: The dome has 20 Armor and 50 Health.
    mana: 5
    pricing: total
  - text: "+1"
    effect: The dome has a floor.
    mana: 1
keywords: [shelter, protect]
related: [iron-and-aether/ice-dome]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
