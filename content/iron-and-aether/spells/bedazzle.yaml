name: Bedazzle
summary: Stuns or slows the creatures in a sphere.
lists: [Illusion]
mana: { text: "3", cost: 3 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
area: { text: Sphere (10m), shape: sphere, diameter: 10 }
effects:
  - Creatures in the sphere must save.
  - On a failed save, a creature is stunned. On a Partial Success, it is slowed. No effect is listed for a success.
  - An affected creature saves again at the end of each of its turns, and a success frees it. If it failed outright, it
    gets no save on its first turn.
  - Taking damage also seems to allow another save.
doubt: The sentence on repeated saves is garbled. Taking damage most likely grants an extra save, but it could be read
  as a second case in which no save is made.
keywords: [stun, slow]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
