name: Dark Globe
summary: A sphere of arcane darkness blinds everyone inside.
lists: [Void]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
duration: { text: 1 minute, seconds: 60 }
area: { text: Sphere (10m), shape: sphere, diameter: 10 }
effects:
  - Arcane darkness fills the sphere, and everyone inside is blinded.
  - Only arcane darkvision pierces it.
doubt: This is the Void version, which costs 1 Mana. The Twilight and Decay version has the same effect and costs 2.
keywords: [darkness, blind]
related: [iron-and-aether/dark-globe-twilight]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
