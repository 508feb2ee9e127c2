name: Launch
summary: The ground flings a target into the air.
lists: [Earth]
mana: { text: "2", cost: 2 }
time: { text: 2s, seconds: 2 }
range: { text: 10m, metres: 10 }
save:
  text: Reflex
  options: [reflex]
area: { text: Single Big or Smaller Target, shape: targets }
effects:
  - The ground flings one target, no larger than Big.
  - On a failed save, it is thrown 10 m straight up, or 15 m forward and 3 m high. On a Partial Success, it is thrown 5
    m straight up, or 7.5 m forward and 3 m high.
modifications:
  - text: +2 per step
    effect: The target can be one size larger.
    mana: 2
    most: 99
keywords: [throw, fling]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
