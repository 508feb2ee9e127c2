name: Hellzone Grenade
summary: Places a bead that explodes on your next turn.
lists: [Fire]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
damage:
  text: Burn
  types: [burn]
  lands: later
duration: { text: 1 round, seconds: 3 }
area: { text: Sphere (4m), shape: sphere, diameter: 4 }
effects:
  - You place a bead at a point within range. It explodes at the start of your next turn, in a sphere centred on it.
  - Whatever is in the sphere takes burn damage (1d6 per point of Arcane Power, plus your spellcasting ability).
modifications:
  - text: +1 each
    effect: Place one more bead.
    mana: 1
    most: 99
keywords: [fire, bomb, delayed, explosion]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
