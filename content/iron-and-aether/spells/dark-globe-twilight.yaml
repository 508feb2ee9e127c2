name: Dark Globe
summary: A sphere of arcane darkness blinds everyone inside.
lists: [Twilight, Decay]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
duration: { text: 1 minute, seconds: 60 }
area: { text: Sphere (10m), shape: sphere, diameter: 10 }
effects:
  - Arcane darkness fills the sphere, and everyone inside is blinded.
  - Only arcane darkvision pierces it.
doubt: This is the Twilight and Decay version, which costs 2 Mana. The Void version has the same effect and costs 1. The
  Twilight list differs by domain, and only the Light domain's has this spell. The Decay list differs by domain, and
  only the Soul domain's has this spell.
keywords: [darkness, blind]
related: [iron-and-aether/dark-globe-void]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
