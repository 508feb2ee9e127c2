name: Void Sphere
summary: A sphere that you steer freezes and blinds whoever it touches.
lists: [Void]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
damage:
  text: Freeze
  types: [freeze]
  sustained: true
  lands: later
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Sphere (3m), shape: sphere, diameter: 3 }
effects:
  - You can move the sphere at 5 m/s in any direction, keeping it within range.
  - Anyone who touches it, or starts a turn in contact with it, takes freeze damage (1d6 per point of Arcane Power, plus
    your spellcasting ability).
  - Anyone inside it is blinded.
  - The spell puts out any flames that it engulfs.
keywords: [cold, darkness, blind, extinguish]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
