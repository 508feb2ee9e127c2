name: Fly
summary: You fly for as long as you concentrate, up to a minute.
lists: [Fire]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Single Target, shape: targets }
effects:
  - You can fly at 3 m/s.
doubt: There are three versions. The Force and Air versions cost 3 Mana, work by touch and last 10 minutes without
  concentration.
keywords: [flight]
related: [iron-and-aether/fly-force, iron-and-aether/fly-air]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
