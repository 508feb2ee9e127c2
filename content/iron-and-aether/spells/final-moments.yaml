name: Final Moments
summary: Shows you the last minute of a corpse's life.
lists: [Death, Memory]
mana: { text: "5", cost: 5 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
area: { text: Single Corpse, shape: targets }
effects:
  - You have a vision of the last 60 seconds that the corpse was alive.
keywords: [vision, investigate, corpse]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
