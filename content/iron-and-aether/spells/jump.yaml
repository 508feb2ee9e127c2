name: Jump
summary: Triples a target's next jump.
lists: [Force, Air]
mana: { text: "1", cost: 1 }
time: { text: 1.5s, seconds: 1.5 }
range: { text: 10m, metres: 10 }
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target, shape: targets }
effects:
  - The target's next jump goes three times as high and as far.
keywords: [leap]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
