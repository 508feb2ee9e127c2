name: Great Gospel
summary: Fully heals and cures the creatures you choose in a cube.
lists: [Life]
mana: { text: "50", cost: 50 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: Self, kind: self }
duration: { text: 24 hours, seconds: 86400 }
area: { text: Cube (10m), shape: cube, side: 10 }
effects:
  - Creatures of your choice in the cube return to full Health.
  - Their diseases, lingering injuries and madnesses are cured.
  - They have advantage on Fortitude and Willpower saves for 1 hour.
doubt: The duration line says 24 hours, but the only lasting effect is stated as one hour.
keywords: [heal, cure]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
