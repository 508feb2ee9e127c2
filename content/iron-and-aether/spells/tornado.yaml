name: Tornado
summary: A tornado hurls creatures away and tears down buildings.
lists: [Air]
mana: { text: "40", cost: 40 }
time: { text: 30s, seconds: 30 }
range: { text: 1.5km, metres: 1500 }
save:
  text: Fortitude
  options: [fortitude]
  repeats: true
duration: { text: 10 minutes, seconds: 600 }
concentration: true
area: { text: Sphere (20m), shape: sphere, diameter: 20 }
effects:
  - A tornado rises 40 m tall, with the sphere centred on its base.
  - On a failed save, a creature is swept up. After 1d4 rounds, or when the spell ends, it is hurled 15 + 3d10 m in a
    random direction, and takes 1d8 damage for every 3 m flown, less DEF.
  - On a Partial Success, it is restrained. On a success, it is slowed while inside.
  - A creature saves again at the start of each of its turns inside.
  - Buildings inside take 5d8 physical damage when you cast the spell, and at the start of each of your later turns.
  - The spell puts out any flames that it engulfs.
doubt: The stat line lists no damage, though the effects deal some; the type of the hurling damage is not stated.
keywords: [wind, storm, siege, extinguish]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
