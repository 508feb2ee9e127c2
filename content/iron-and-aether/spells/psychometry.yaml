name: Psychometry
summary: Reveals the last thought of whoever last touched an object.
lists: [Memory]
mana: { text: "4", cost: 4 }
time: { text: 1.5s, seconds: 1.5 }
range: { text: Touch, kind: touch }
area: { text: Single Big or Smaller Object, shape: targets }
effects:
  - You touch an object no larger than Big.
  - You learn the final thought and emotion of the living creature that last touched it.
keywords: [investigate, read object]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
