name: Blink
summary: Teleports you up to 20 m.
lists: [Air]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
area: { text: Single Target, shape: targets }
effects:
  - You teleport to a point of your choice up to 20 m away.
keywords: [teleport, escape]
related: [iron-and-aether/teleport]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
