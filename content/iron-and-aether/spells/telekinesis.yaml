name: Telekinesis
summary: Lifts, moves and throws an object, at a cost set by its weight.
lists: [Force, Earth]
mana: { text: "Target Weight/100, rounded appropriately" }
time: { text: 2s, seconds: 2 }
range: { text: 30m, metres: 30 }
damage: { text: Varies, lands: later }
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Single Object, shape: targets }
effects:
  - You lift one object, and can move it at 3 m/s. In the Force version it must stay within range.
  - Throwing it takes 2 seconds and ends the spell. The damage type suits the object.
  - If you paid at least 1 Mana, the throw's base damage is printed as 1d8, scaling with your Arcane Power. If you paid
    none, it is 1d6.
  - Someone wearing or carrying the object resists with a STR check against your Arcane Power check, which at level 1 is
    2d10 + your spellcasting ability.
doubt: The cost gives no unit of weight (other spells use pounds) and no exact rule for rounding. The throw's scaling d8
  was the 2023 edition's default damage, which is rolled here with d6s.
keywords: [lift, throw, move]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
