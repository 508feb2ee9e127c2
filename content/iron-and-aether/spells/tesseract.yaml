name: Tesseract
summary: Lets creatures cross a cube instantly.
lists: [Air]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
duration: { text: 1 minute, seconds: 60 }
area: { text: Cube (10m), shape: cube, side: 10 }
effects:
  - Inside the cube, creatures can go from any space to any other instantly.
  - They can make only moves that they could ordinarily make.
keywords: [teleport, move, space]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
