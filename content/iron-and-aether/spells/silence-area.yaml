name: Silence Area
summary: Stops all sound inside a cube.
lists: [Void, Illusion]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
duration: { text: 1 minute, seconds: 60 }
area: { text: Cube (10m), shape: cube, side: 10 }
effects:
  - There is no sound at all inside the cube, and creatures in it are deafened.
  - Stealth there may gain advantage, as circumstances allow.
keywords: [quiet, deafen, stealth]
related: [iron-and-aether/silence-person]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
