name: Singularity
summary: Drags creatures towards a point, then crushes them.
lists: [Force]
mana: { text: "20", cost: 20 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 1.5km, metres: 1500 }
damage:
  text: Physical, see Effects
  types: [physical]
  lands: later
save:
  text: Fortitude
  options: [fortitude]
  repeats: true
area: { text: Sphere (20m), shape: sphere, diameter: 20 }
effects:
  - On a failed save, a creature is dragged 10 m towards the centre and slowed, or restrained instead if it is within 2
    m of the centre. On a Partial Success, it is restrained. On a success, it is slowed.
  - A creature saves again at the start of each of its turns inside.
  - At the start of your next turn the spell deals physical damage by distance from the centre. It scales with twice
    your Arcane Power out to 7 m, with your Arcane Power from 8 to 13 m, and with half of it, rounded up, from 14 to 20
    m.
doubt: The damage bands reach 20 m from the centre, but spheres are sized by diameter, so a 20 m sphere reaches 10 m.
  The duration is Instant despite repeat saves and delayed damage. A roll here uses the dice for 8 to 13 m.
keywords: [gravity, pull, restrain]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
