name: Wind Walk
summary: Turns up to three targets into fast-flying clouds.
lists: [Air]
mana: { text: "10", cost: 10 }
time: { text: 30s, seconds: 30 }
range: { text: 5m, metres: 5 }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Up to 3 Large or Smaller Targets, shape: targets, count: 3 }
effects:
  - Up to three targets, no larger than Large, become clouds.
  - They fly at 50 m/s (180 km/h), and Move is the only action they can take.
  - Only true damage harms them, and they suffer no penalties for lost Health. They recover neither Health nor Mana.
  - A target changes back at 0 Health, when the spell ends, or after concentrating for 30 seconds.
modifications:
  - text: +1 per size above Large, per target
    effect: Affect a target larger than Large.
    mana: 1
    most: 99
  - text: +3 per target
    effect: Affect one more target.
    mana: 3
    most: 99
    addsTargets: 1
keywords: [fly, flight, travel, cloud]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
