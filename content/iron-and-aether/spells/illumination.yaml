name: Illumination
summary: Makes a target glow so that it cannot sneak.
lists: [Twilight, Radiance]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Single Target, shape: targets }
effects:
  - The target sheds 5 m of bright and dim light.
  - Its Stealth checks always fail.
doubt: Light is printed as one figure, 5 m "bright and dim"; how it divides between the two is not stated in the spell.
  The Twilight list differs by domain, and only the Dark domain's has this spell.
keywords: [light, reveal]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
