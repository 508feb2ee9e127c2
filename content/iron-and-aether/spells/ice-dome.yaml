name: Ice Dome
summary: Raises a solid dome of ice for 8 hours.
lists: [Frost]
mana: { text: "4", cost: 4 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 10m, metres: 10 }
duration: { text: 8 hours, seconds: 28800 }
area: { text: Semi-Sphere (3m), shape: semi-sphere, diameter: 3 }
effects:
  - A solid dome of ice forms, with 15 Armor and 30 Health. It has no floor.
  - You can open or seal an entrance at will.
  - It has room for four Big, six Medium or eight Small creatures.
modifications:
  - text: "+1"
    effect: The dome has a floor.
    mana: 1
keywords: [ice, shelter, protect]
related: [iron-and-aether/dome]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
