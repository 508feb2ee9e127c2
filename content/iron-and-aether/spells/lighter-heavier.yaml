name: Lighter/Heavier
summary: Changes an object's weight by 20 lb for each Mana.
lists: [Force, Air]
mana: { text: 1+, cost: 1, open: true }
time: { text: 2.5s, seconds: 2.5 }
range: { text: Touch, kind: touch }
duration: { text: 10 minutes, seconds: 600 }
area: { text: Single Object, shape: targets }
effects:
  - The object's weight rises or falls by 20 lb for each Mana you pay.
  - At no weight at all, it behaves as if there were no gravity.
modifications:
  - text: +1 per step
    effect: The weight changes by a further 20 lb.
    mana: 1
    most: 99
keywords: [weight, gravity]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
