name: Faerie Lights
summary: Four motes of light that you can move about.
lists: [Radiance]
mana: { text: "1", cost: 1 }
time: { text: 2.5s, seconds: 2.5 }
range: { text: 10m, metres: 10 }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Four Points, shape: targets, count: 4 }
effects:
  - Four motes appear, each shedding 5 m of bright and dim light.
  - You can move any number of them at 5 m/s, keeping them within 30 m.
doubt: This is the Radiance version, which takes 2.5 seconds to cast; the Illusion version takes 3.5. The light is
  printed as one figure, and how it divides between bright and dim is not stated.
keywords: [light, dancing lights]
related: [iron-and-aether/faerie-lights-illusion]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
