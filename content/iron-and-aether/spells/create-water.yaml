name: Create Water
summary: Makes up to 5 gallons of drinking water.
lists: [Water]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
area: { text: Sphere (1m), shape: sphere, diameter: 1 }
effects:
  - You make up to 5 gallons of drinking water.
modifications:
  - text: +1 each
    effect: Make 5 more gallons.
    mana: 1
    most: 99
keywords: [drink, survival]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
