name: Faerie Lights
summary: Four motes of light that you can move about.
lists: [Illusion]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Four Points, shape: targets, count: 4 }
effects:
  - Four motes appear, each shedding 5 m of bright and dim light.
  - You can move any number of them at 5 m/s, keeping them within 30 m.
doubt: This is the Illusion version, which takes 3.5 seconds to cast; the Radiance version takes 2.5. The light is
  printed as one figure, and how it divides between bright and dim is not stated.
keywords: [light, dancing lights]
related: [iron-and-aether/faerie-lights-radiance]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
