name: Burning Sphere
summary: A ball of flame that you steer burns whatever it touches.
lists: [Fire]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
damage:
  text: Burn
  types: [burn]
  sustained: true
  lands: later
duration: { text: 1 minute, seconds: 60 }
area: { text: Sphere (2m), shape: sphere, diameter: 2 }
effects:
  - You steer a ball of flame at 5 m/s, keeping it within range.
  - Anyone who touches it, or starts a turn in contact with it, takes burn damage (1d6 per point of Arcane Power, plus
    your spellcasting ability).
  - It sheds 20 m of bright and dim light.
doubt: Light is printed as one figure, 20 m "bright and dim"; how it divides between the two is not stated in the spell.
keywords: [fire, light]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
