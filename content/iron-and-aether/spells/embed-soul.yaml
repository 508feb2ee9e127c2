name: Embed Soul
summary: Stores part of a soul in a spare body, ready for its owner's death.
lists: [Life]
mana: { text: "60", cost: 60 }
time: { text: 24 hours, seconds: 86400 }
range: { text: 5m, metres: 5 }
area: { text: Single Target, shape: targets }
effects:
  - Part of the target's soul is stored in a Homunculus or Automaton within range that has not Awakened.
  - When the target dies, its soul at once takes over that body, unless the killer trapped or destroyed the soul.
  - The vessel can never afterwards Awaken, or hold a second fragment.
keywords: [resurrect, immortality, construct]
related: [iron-and-aether/awaken]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
