name: Control Weather
summary: Sets the weather over an area.
lists: [Otherworldly]
mana: { text: "15", cost: 15 }
time: { text: 15 seconds, seconds: 15 }
range: { text: 1.5km, metres: 1500 }
duration: { text: 8 hours, seconds: 28800 }
area: { text: Sphere (100m), shape: sphere, diameter: 100 }
effects:
  - The weather in the area becomes whatever you wish.
  - As an Otherworldly spell, it needs speech and gestures.
keywords: [storm, rain]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
