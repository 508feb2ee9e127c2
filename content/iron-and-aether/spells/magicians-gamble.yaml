name: Magician's Gamble
summary: True damage strikes either your target or you, on the roll of a die.
lists: [Force]
mana: { text: "1", cost: 1 }
time: { text: 1.5s, seconds: 1.5 }
range: { text: 20m, metres: 20 }
damage:
  text: 1d8 True
  types: ["true"]
  dice: 1d8
  reducedBy: nothing
area: { text: Single Target, shape: targets }
effects:
  - Roll 1d8 true damage (plus your spellcasting ability, with any fraction rounded down).
  - If the total is even, the target takes it. If it is odd, you do.
doubt: A cast here deals every total to the target. Move an odd total to yourself at the table.
keywords: [luck, risk]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
