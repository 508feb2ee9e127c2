name: Fly
summary: Lets a target fly at 3 m/s for 10 minutes.
lists: [Air]
mana: { text: "3", cost: 3 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 10 minutes, seconds: 600 }
area: { text: Single Target, shape: targets }
effects:
  - The target can fly at 3 m/s.
doubt: There are three versions. The Force version has the same figures but a total speed of 20 m. The Fire version
  costs 1 Mana, works only on you and lasts a minute with concentration.
keywords: [flight]
related: [iron-and-aether/fly-fire, iron-and-aether/fly-force]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
