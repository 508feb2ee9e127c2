name: Ragnarök
summary: A vast column of flame that you steer from up to 1.5 km away.
lists: [Fire]
mana: { text: "15", cost: 15 }
time: { text: 1 minute, seconds: 60 }
range: { text: 1.5km, metres: 1500 }
damage:
  text: Burn, double proficiency
  types: [burn]
  scale: 2
duration: { text: 1 minute, seconds: 60 }
area: { text: "Cylinder (D: 10m, L: 50m)", shape: cylinder, diameter: 10, length: 50 }
effects:
  - A column of flame deals burn damage (2d6 per point of Arcane Power, plus your spellcasting ability).
  - One end of it must rest on the ground.
  - You can move it at 3 m/s in any direction, even into the air.
modifications:
  - text: +15 per column
    effect: Raise one more column. You can move them all at the same time.
    mana: 15
    most: 99
doubt: The effects both require one face on the ground and allow movement into the air; the first may apply only at
  casting. When or how often damage lands is not stated.
keywords: [fire, ragnarok]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
