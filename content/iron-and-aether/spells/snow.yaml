name: Snow
summary: Makes snow fall for an hour.
lists: [Frost]
mana: { text: "3", cost: 3 }
time: { text: 12.5s, seconds: 12.5 }
range: { text: 1km, metres: 1000 }
duration: { text: 1 hour, seconds: 3600 }
area: { text: "Line (H & L: 20m)", shape: line, length: 20, height: 20 }
effects:
  - Snow falls from the area. No damage, save or condition is listed.
keywords: [weather, cold]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
