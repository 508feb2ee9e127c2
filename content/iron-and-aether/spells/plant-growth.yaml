name: Plant Growth
summary: Makes the plants around you thrive, or grows one by years.
lists: [Earth]
mana: { text: "15", cost: 15 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: Self/30m, metres: 30 }
area: { text: Sphere (30m)/Single Plant, shape: sphere, diameter: 30 }
effects:
  - Choose one of two uses.
  - Cast on yourself, it makes the plants in a 30 m sphere grow healthy and ripen twice as fast. Food plants give their
    full yield.
  - Cast on one plant within 30 m, it makes that plant grow at once, by as many years as the result of an Arcane Power
    check.
doubt: The printed example is 3d10 at level 4, but the class table gives Arcane Power 2 at level 4 (3 from level 5).
keywords: [crops, harvest, nature]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
