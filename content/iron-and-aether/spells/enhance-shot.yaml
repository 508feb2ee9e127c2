name: Enhance Shot
summary: A reaction that adds 1d8 damage to a projectile.
lists: [Air]
mana: { text: "1", cost: 1 }
time: { text: 1 reaction, reaction: true }
range: { text: 10m, metres: 10 }
area: { text: Single Projectile, shape: targets }
effects:
  - One projectile, as it is fired, gains 1d8 extra damage.
modifications:
  - text: +1 each
    effect: Enhance one more projectile.
    mana: 1
    most: 99
    addsTargets: 1
keywords: [arrow, ranged]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
