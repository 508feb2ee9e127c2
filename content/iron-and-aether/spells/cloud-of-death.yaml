name: Cloud of Death
summary: A cloud poisons and sickens those inside it.
lists: [Death]
mana: { text: "6", cost: 6 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 30m, metres: 30 }
damage:
  text: Poison
  types: [poison]
  sustained: true
save:
  text: Fortitude
  options: [fortitude]
  repeats: true
duration: { text: 10 minutes, seconds: 600 }
area: { text: Sphere (10m), shape: sphere, diameter: 10 }
effects:
  - A creature takes poison damage (1d6 per point of Arcane Power, plus your spellcasting ability) on entering the area
    and at the start of each turn there. It saves each time, even if it has passed before.
  - On a failed save, it is sickened while inside. On a Partial Success, there is a 50% chance of the same. A success
    leaves only the damage, with no reduction listed.
  - Holding your breath, or not breathing at all, is no protection. Creatures that can safely breathe dangerous vapours
    are unaffected.
  - A creature inside can take the Hide action without cover.
  - The cloud flows round corners, and a strong wind clears it.
keywords: [poison, gas, sicken]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
