name: Slow Fall
summary: A reaction that lets up to three falling creatures land unharmed.
lists: [Reality]
mana: { text: "1", cost: 1 }
time: { text: 1 reaction, reaction: true }
range: { text: 20m, metres: 20 }
duration: { text: 1 minute, seconds: 60 }
area: { text: Up to 3 Falling Creatures, shape: targets, count: 3 }
effects:
  - As a reaction, choose up to three falling creatures.
  - They descend at 3 m/s, and land unharmed.
modifications:
  - text: +1 per step
    effect: Slow the fall of three more creatures.
    mana: 1
    most: 99
    addsTargets: 3
doubt: This is the Reality version. The Force and Air version has the same effect, a range of Self and an instant duration.
keywords: [feather fall, protect]
related: [iron-and-aether/slow-fall-force]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
