name: Sustained Lightning
summary: Holds a target in a stream of lightning, turn after turn.
lists: [Lightning]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
damage:
  text: Electric
  types: [electric]
  sustained: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Single Target, shape: targets }
effects:
  - The target takes electric damage (1d6 per point of Arcane Power, plus your spellcasting ability). You roll with
    advantage if it is made of metal or wears metal armor.
  - If that first roll causes final damage, the target is slowed, and is shocked again at the start of each of your
    turns.
  - The repeated damage scales with half your Arcane Power, rounded down, and only Natural Armor reduces it.
  - The spell stops if you lose concentration, if the target leaves its range, or when its time runs out.
  - It occupies at least one of your hands.
doubt: Every roll here uses the dice of the first hit. Work out the smaller repeated damage at the table.
keywords: [electric, shock, slow]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
