name: Tongues
summary: You and those who hear you understand one another.
lists: [Radiance, Life]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - You and the creatures in the area that can hear you understand one another.
doubt: The effect covers creatures within the area, but the area is printed as Single Target with range Self; no
  distance is given.
keywords: [language, translate]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
