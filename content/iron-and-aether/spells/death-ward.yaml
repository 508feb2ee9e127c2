name: Death Ward
summary: Heals a target the next time it drops to 0 Health.
lists: [Life]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - The next time the target drops to 0 Health, it at once heals 1d8.
keywords: [heal, protect]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
