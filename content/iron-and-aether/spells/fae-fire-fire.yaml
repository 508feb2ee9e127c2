name: Fae Fire
summary: Wreathes a target in heatless flames that give light.
lists: [Fire]
mana: { text: "1", cost: 1 }
time: { text: 2.5s, seconds: 2.5 }
range: { text: 30m, metres: 30 }
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target, shape: targets }
effects:
  - Heatless flames cover the target, and shed 10 m of bright and dim light.
doubt: This is the Fire version, which takes 2.5 seconds to cast; the Illusion version takes 3.5. The light is printed
  as one figure, and how it divides between bright and dim is not stated.
keywords: [light, glow]
related: [iron-and-aether/fae-fire-illusion]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
