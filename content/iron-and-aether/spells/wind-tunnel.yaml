name: Wind Tunnel
summary: A gale blows creatures down the length of a cylinder.
lists: [Air]
mana: { text: "6", cost: 6 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 100m, metres: 100 }
save:
  text: Fortitude
  options: [fortitude]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: "Cylinder (D: 8m, L: 20m)", shape: cylinder, diameter: 8, length: 20 }
effects:
  - On a failed save, a creature is blown to the far end of the cylinder. If it hits something, it takes 1d8 damage for
    every 3 m blown, less DEF.
  - On a Partial Success, it is restrained. On a success, it is slowed while inside.
  - A creature saves again at the start of each of its turns inside.
  - The wind clears gases and scents, and puts out any flames that it engulfs.
doubt: The stat line lists no damage, though the effects deal some; its type is not stated.
keywords: [wind, push, extinguish]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
