name: Air Stride
summary: Doubles a target's speed and lets it run on water and walls.
lists: [Air]
mana: { text: "1", cost: 1 }
time: { text: 2s, seconds: 2 }
range: { text: Touch, kind: touch }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - The target's speed is doubled.
  - It can run on water and along walls, but falls if it stops there.
keywords: [speed, run, climb]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
