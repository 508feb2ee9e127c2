name: Tunnel
summary: Bores a tunnel through whatever you touch.
lists: [Earth]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
area: { text: "Cylinder (D: 4m, L: 10m)", shape: cylinder, diameter: 4, length: 10 }
effects:
  - You bore a tunnel 4 m across and 10 m long through the material you touch.
keywords: [dig, passage]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
